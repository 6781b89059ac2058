import unittest
import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import DictInfoToList, NormalizeReward, RecordEpisodeStatistics

from tallgrass import Client, TallgrassError, VectorEnv

PASTE = "Starmie\n- Surf\n- Psychic\n\nGolem\n- Earthquake\n- Explosion\n\nJolteon\n- Thunderbolt\n"
SPECIES = ["mew", "abra", "onix", "ditto", "eevee"]


def link(game="emerald", **more):
    return {"game": game, "sides": [{"party": PASTE}, {"party": PASTE}], **more}


def led_by(species):
    return {"game": "red", "sides": [{"party": f"{species}\n- Splash"}, {"party": "Mew\n- Splash"}]}


def leads(env, observations):
    numbers = np.atleast_2d(observations)[:, env.fields.index("own.party1.species")]
    return [env.names["species"][number] for number in numbers]


def first_legal(_, mask):
    return mask.argmax(-1)


class EnvTest(unittest.TestCase):
    def test_gymnasium_accepts_it_without_a_warning(self):
        trainer = {"game": "red", "sides": [{"party": PASTE}, {"trainer": "brock1"}]}
        for options in (
            {"setups": [trainer, link("red")]},
            {"setups": [link(doubles=True)], "opponent": "greedy"},
            {"setups": [link()], "opponent": first_legal},
        ):
            with self.subTest(options), gymnasium.make("Tallgrass-v0", **options) as env, warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(env.unwrapped)

    def test_every_game_plays_to_an_end_on_actions_that_ignore_the_mask(self):
        with Client() as client:
            games = client.request("describe", game="red")["games"]
        for game in games:
            with self.subTest(game), gymnasium.make("Tallgrass-v0", setups=[link(game)]) as env:
                env.reset(seed=1)
                env.action_space.seed(1)
                terminated = False
                while not terminated:
                    mask, action = env.unwrapped.action_masks(), env.action_space.sample()
                    observation, _, terminated, _, info = env.step(action)
                    self.assertIn(observation, env.observation_space)
                    self.assertEqual(info["illegal_action"], mask[action] == 0)
                self.assertIn(info["result"], ("p1", "p2", "draw"))
                self.assertRaises(gymnasium.error.ResetNeeded, env.step, 1)

    def test_an_illegal_action_plays_the_first_legal_one_or_raises(self):
        with gymnasium.make("Tallgrass-v0", setups=[link()]) as env:
            played = [(env.reset(seed=1), env.step(action))[1][0].tolist() for action in (1, 4, 99, 2)]
            self.assertEqual([other == played[0] for other in played], [True, True, True, False])
        with gymnasium.make("Tallgrass-v0", setups=[link()], illegal="raise") as env:
            _, info = env.reset(seed=1)
            self.assertRaises(TallgrassError, env.step, 4)
            self.assertEqual(env.step(env.action_space.sample(info["action_mask"]))[4]["turn"], 1)

    def test_each_episode_takes_the_next_setup_however_it_is_seeded(self):
        with gymnasium.make("Tallgrass-v0", setups=[led_by(name) for name in SPECIES]) as env:

            def lead(**arguments):
                return leads(env.unwrapped, env.reset(**arguments)[0])[0]

            self.assertEqual([lead() for _ in range(10)], SPECIES * 2)
            self.assertEqual([lead(seed=seed) for seed in range(5)], SPECIES)
            self.assertEqual([lead(options={"setup": 3}), lead()], ["ditto", "eevee"])
            self.assertRaisesRegex(ValueError, "from 0 to 4", env.reset, options={"setup": 5})


class VectorTest(unittest.TestCase):
    def test_the_vector_wrappers_run_in_every_mode(self):
        for mode in (None, "sync", "async"):
            with self.subTest(mode):
                made = gymnasium.make_vec("Tallgrass-v0", 2, mode, setups=[link()])
                env = DictInfoToList(NormalizeReward(RecordEpisodeStatistics(made)))
                self.addCleanup(env.close)
                env.reset(seed=1)
                env.action_space.seed(1)
                infos = [info for _ in range(100) for info in env.step(env.action_space.sample())[4]]
                ends = [(info["result"], info["episode"]["r"]) for info in infos if "episode" in info]
                self.assertGreater(len(ends), 5)
                self.assertLessEqual(set(ends), {("p1", 1), ("p2", -1), ("draw", 0)})

    def test_setups_beyond_the_number_of_battles_are_played_in_turn(self):
        with VectorEnv([led_by(name) for name in SPECIES], 2, turn_limit=1, servers=2) as env:
            played = leads(env, env.reset()[0])
            for _ in range(4):
                env.step([1, 1])
                played += leads(env, env.step([1, 1])[0])
        self.assertEqual(played, SPECIES * 2)

    def test_a_function_plays_p2_as_the_same_policy_does_in_self_play(self):
        def endings(opponent, rows, doubles):
            env = gymnasium.make_vec("Tallgrass-v0", rows, setups=[link(doubles=doubles)], opponent=opponent)
            self.addCleanup(env.close)
            env.reset(seed=3)
            found = []
            while len(found) < 5:
                observations, _, terminated, _, _ = env.step(first_legal(None, env.action_masks()))
                found += [observations[0].tolist()] * int(terminated[0])
            return found

        for doubles in (False, True):
            self.assertEqual(endings(first_legal, 1, doubles), endings(None, 2, doubles))

    def test_partners_who_switch_to_one_pokemon_are_reported(self):
        with VectorEnv([link(doubles=True)], 2) as env:
            env.reset(seed=1)
            self.assertEqual(env.step([[7, 7], [7, 1]])[4]["illegal_action"].tolist(), [True, False])

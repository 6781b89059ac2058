import os
import random
import struct
import sys
import unittest
from array import array
from unittest import mock

from examples.learn import train
from tallgrass import Client, TallgrassError, VectorEnv

PASTE = "Swampert\n- Surf\n- Earthquake\n\nSkarmory\n- Drill Peck\n- Spikes\n\nJolteon\n- Thunderbolt\n"
LINK = {"game": "emerald", "sides": [{"party": PASTE}, {"party": PASTE}]}


def legal(mask, dice):
    if isinstance(mask[0], list):
        return [legal(part, dice) for part in mask]
    return dice.choice([action for action, allowed in enumerate(mask) if allowed])


def play(env, seed, steps=60):
    dice = random.Random(0)
    _, info = env.reset(seed=seed)
    history = []
    for _ in range(steps):
        observations, *rest, info = env.step([legal(mask, dice) for mask in info["action_mask"].tolist()])
        history.append([array.tolist() for array in (observations, *rest, info["turn"])])
    return history


class ClientTest(unittest.TestCase):
    def test_a_refusal_raises_with_its_code_and_the_server_goes_on(self):
        with Client() as client:
            with self.assertRaisesRegex(TallgrassError, "no battle 7") as caught:
                client.request("free", battles=[7])
            self.assertEqual(caught.exception.code, "bad-argument")
            self.assertEqual(client.request("create", setups=[LINK])["battles"], [1])

    def test_a_binary_reply_has_the_figures_of_a_plain_one(self):
        with Client() as client:
            names = client.request("describe", game="emerald")["results"]
            client.request("create", setups=[LINK, LINK], turnLimit=1)
            client.request("step", battles=[2], choices=[[1, 6]])
            plain = client.request("observe", battles=[1, 2])
            standings, masks, observations = client.request("observe", battles=[1, 2], binary=True)["bytes"]
        self.assertEqual(
            [(names[result], turn) for result, turn in struct.iter_unpack("<ii", standings)],
            [(None, 0), ("stopped", 1)],
        )
        self.assertEqual((masks, observations), (plain["masks"], plain["observations"]))

    def test_room_of_the_wrong_size_is_refused_and_the_client_goes_on(self):
        with Client() as client:
            client.request("create", setups=[LINK])
            client.send("observe", battles=[1], binary=True)
            with self.assertRaisesRegex(ValueError, r"room of \[8, 42, "):
                client.receive([memoryview(bytearray(8))])
            self.assertEqual(client.request("free", battles=[1]), {"open": 0})

    def test_a_missing_or_dead_server_is_reported(self):
        with self.assertRaisesRegex(TallgrassError, "Cannot find"):
            Client(["no-such-tallgrass"])
        with Client([sys.executable, "-c", "raise SystemExit(3)"]) as client:
            with self.assertRaisesRegex(TallgrassError, "exit code 3"):
                client.request("describe", game="red")

    def test_a_windows_path_in_the_environment_is_kept_whole(self):
        for given, words in (
            (r"C:\Program Files\nodejs\tallgrass.cmd", [r"C:\Program Files\nodejs\tallgrass.cmd"]),
            (r'node "C:\Users\Ann O\dist\main.js"', ["node", r"C:\Users\Ann O\dist\main.js"]),
            (r"node C:\tools\main.js", ["node", r"C:\tools\main.js"]),
        ):
            with (
                mock.patch.dict(os.environ, TALLGRASS=given),
                mock.patch("shutil.which", lambda name, program=words[0]: name if name == program else None),
                mock.patch("subprocess.Popen") as start,
                mock.patch("os.sched_setscheduler", create=True),
            ):
                Client()
            self.assertEqual(start.call_args.args[0][: len(words) + 1], [*words, "serve"])


class VectorEnvTest(unittest.TestCase):
    def test_the_game_plays_a_trainer_with_no_more_said(self):
        with VectorEnv([{"game": "emerald", "sides": [{"party": PASTE}, {"trainer": "roxanne"}]}], 2) as env:
            self.assertEqual(env.reset()[0].shape[0], 2)

    def test_there_are_no_more_servers_than_cores_that_may_be_used(self):
        with (
            mock.patch("os.sched_getaffinity", lambda _: {5}, create=True),
            mock.patch("tallgrass.battles.Client", wraps=Client) as start,
            VectorEnv([LINK], 512),
        ):
            self.assertEqual(start.call_count, 1)

    def test_one_item_is_not_taken_for_a_list(self):
        for arguments in ({"setups": LINK}, {"setups": [LINK], "packs": "later"}):
            with self.assertRaisesRegex(TypeError, "list"):
                VectorEnv(**arguments)

    def test_observations_follow_the_layout(self):
        with VectorEnv([LINK], 3) as env:
            observations, info = env.reset(seed=1)
            self.assertEqual(observations.shape, (3, len(env.fields)))
            self.assertEqual(env.names["species"][observations[2, env.fields.index("own.party2.species")]], "skarmory")
            self.assertEqual(observations[2, env.fields.index("foe.party2.species")], -1)
            allowed = [name for action, name in enumerate(env.actions) if info["action_mask"][0, action]]
            self.assertEqual(allowed, ["move 1", "move 2", "switch 2", "switch 3"])

    def test_the_results_are_the_callers_to_keep_and_to_change(self):
        def watch(observation, mask):
            seen.append(observation.copy())
            return mask.argmax()

        for opponent in ("random", None, watch):
            runs = []
            for is_spoiled in (False, True):
                seen, kept = [], []
                with VectorEnv([LINK], 2, opponent=opponent) as env:
                    observations, info = env.reset(seed=1)
                    for _ in range(20):
                        actions = info["action_mask"].argmax(-1)
                        for part in (observations, info["action_mask"], info["turn"]):
                            kept.append(part.copy() if is_spoiled else part)
                            if is_spoiled:
                                part.fill(0)
                        observations, *_, info = env.step(actions)
                runs.append([part.tolist() for part in kept + seen])
            self.assertEqual(*runs)

    def test_a_seed_decides_the_episodes(self):
        with VectorEnv([LINK], 4) as env:
            self.assertEqual(play(env, 1), play(env, 1))
            self.assertNotEqual(play(env, 1), play(env, 2))

    def test_the_number_of_servers_changes_nothing(self):
        setups = [LINK, {**LINK, "weather": "hail"}]
        with VectorEnv(setups, 5, servers=1) as one, VectorEnv(setups, 5, servers=2) as two:
            self.assertEqual(play(one, 1), play(two, 1))

    def test_a_reward_comes_only_at_the_end_and_the_next_step_starts_again(self):
        with VectorEnv([LINK]) as env:
            history = play(env, 1, 200)
        ends = [index for index, (_, _, [terminated], _, _) in enumerate(history[:-1]) if terminated]
        self.assertEqual([index for index, (_, [reward], *_) in enumerate(history[:-1]) if reward], ends)
        self.assertEqual({history[index][1][0] for index in ends}, {1.0, -1.0})
        self.assertEqual({history[index + 1][4][0] for index in ends}, {0})

    def test_the_turn_limit_truncates(self):
        with VectorEnv([LINK], turn_limit=1) as env:
            env.reset(seed=1)
            self.assertEqual([part.tolist() for part in env.step(array("i", [6]))[1:4]], [[0.0], [False], [True]])

    def test_no_action_is_illegal_in_the_step_that_ignores_it(self):
        with VectorEnv([{**LINK, "doubles": True}], turn_limit=1) as env:
            for ignored in ([7, 7], [-1, 99]):
                env.reset(seed=1)
                self.assertEqual(env.step([[7, 7]])[4]["illegal_action"].tolist(), [True])
                self.assertEqual(env.step([ignored])[4]["illegal_action"].tolist(), [False])

    def test_self_play_in_doubles_gives_two_rows_a_battle_with_opposite_rewards(self):
        with VectorEnv([{**LINK, "doubles": True}], 2, opponent=None) as env:
            self.assertEqual(env.reset()[1]["action_mask"].shape, (4, 2, len(env.actions)))
            rewards = [step[1] for step in play(env, 1)]
        self.assertTrue(any(p1 for p1, *_ in rewards))
        self.assertTrue(all(p1 == -p2 for p1, p2, *_ in rewards))

    def test_the_game_plays_a_trainer(self):
        setup = {"game": "red", "sides": [{"party": "Mew\n- Surf"}, {"trainer": "brock1"}]}
        with VectorEnv([setup], opponent=None) as env:
            self.assertIn([1.0], [step[1] for step in play(env, 1, 5)])

    def test_mistakes_are_refused(self):
        with self.assertRaisesRegex(ValueError, "all singles or all doubles"):
            VectorEnv([LINK, {**LINK, "doubles": True}])
        with VectorEnv([LINK], 2, servers=2) as env:
            with self.assertRaisesRegex(ValueError, "Call reset"):
                env.step([1, 1])
            env.reset(seed=1)
            with self.assertRaisesRegex(ValueError, "Expected 2 actions"):
                env.step([1])
            with self.assertRaisesRegex(TallgrassError, "Action 4 is not legal"):
                env.step([1, 4])
            for action in (-20, 22, 257):
                with self.assertRaisesRegex(TallgrassError, f"Action {action} is not legal in row 1"):
                    env.step([1, action])
            self.assertEqual(env.step([6, 6])[4]["turn"].tolist(), [1, 1])


class ExampleTest(unittest.TestCase):
    def test_the_agent_learns_to_beat_random(self):
        first, *_, last = train(rounds=3, battles_a_round=250)
        self.assertLess(first, 0.6)
        self.assertGreater(last, 0.85)

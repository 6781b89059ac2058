"""Many battles stepped together, as a Gymnasium vector environment."""

from __future__ import annotations

import operator
import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .battles import DEFAULT_OPPONENT, Battles, Setup, is_link
from .client import TallgrassError

Observation = NDArray[np.int16]
Mask = NDArray[np.int8]
#: A built-in player's name, a function from p2's observation and mask to its action, or None for self-play.
Opponent = str | Callable[[Observation, Mask], Any] | None

#: The lowest stat stage. Nothing else goes below -1.
_LOWEST = -6
_WAIT = 0
#: For p1 and p2, by result.
_REWARDS = {"p1": (1, -1), "caught": (1, -1), "p2": (-1, 1)}


class VectorEnv(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """`battles` battles, whose episodes take the `setups` in turn. A setup is the library's; a party may be a paste.

    Each side that you play is one row of every result. In a link battle `opponent` plays p2; if it is None, you play
    both sides, and rows 2i and 2i + 1 belong to battle i. The game plays a trainer or a wild Pokémon.

    Observations are int16, rows by `fields`. Masks are int8, rows by `actions`, or in doubles rows by 2 by `actions`,
    and there each row's action is a pair. The reward is 1 for a win and -1 for a loss. The step after a battle ends
    ignores its action and starts the next episode.

    An action that the mask forbids raises, and changes nothing. With `illegal="fallback"` the first legal action is
    played in its place, and `info["illegal_action"]` says so.

    The battles are shared among `servers` processes: by default one for every 128 battles, up to one a core. The
    results do not depend on how many.
    """

    # Gymnasium closes an environment when it is collected, even one that failed to open or to be copied.
    closed = True

    def __init__(
        self,
        setups: Sequence[Setup],
        battles: int | None = None,
        *,
        opponent: Opponent = DEFAULT_OPPONENT,
        illegal: Literal["raise", "fallback"] = "raise",
        turn_limit: int = 1000,
        last_moves: bool = False,
        servers: int | None = None,
        packs: Sequence[str] = (),
        command: Sequence[str] | None = None,
        render_mode: None = None,
    ) -> None:
        if isinstance(setups, Mapping):
            raise TypeError("Give a list of setups.")
        if illegal not in ("raise", "fallback"):
            raise ValueError(f'illegal is "raise" or "fallback", not {illegal!r}.')
        if render_mode is not None:
            raise TypeError("There is no render_mode: these battles are not drawn.")
        self._policy = opponent if callable(opponent) else None
        self._illegal = illegal
        self._setups = len(setups)
        self._next_setup: int | None = None
        self._random = random.Random()
        count = len(setups) if battles is None else battles
        bot = None if callable(opponent) else opponent
        options = {"turnLimit": turn_limit, "lastMoves": last_moves}
        self._battles = Battles(setups, count, bot, options, servers, packs, command)
        self.closed = False
        if self._policy and self._battles.sides == 1:
            self.close_extras()
            raise ValueError("A function plays p2 only in link battles: the game plays trainers and wild Pokémon.")

        about = self._battles.about
        #: The name of each column of an observation.
        self.fields: list[str] = about["fields"]
        #: What each action number means.
        self.actions: list[str] = about["actions"]
        #: For "species", "moves", "types", "abilities" and "items", the id that each number stands for.
        self.names: dict[str, list[str | None]] = {
            key: about[key] for key in ("species", "moves", "types", "abilities", "items")
        }
        self._sides = 1 if self._policy else self._battles.sides
        self._pair = (2,) if self._battles.is_doubles else ()
        # By a result's number.
        results = about["results"]
        self._results = np.array(results, object)
        self._rewards = np.array([_REWARDS.get(result, (0, 0))[: self._sides] for result in results], np.float64)
        self._is_truncated = np.array([result == "stopped" for result in results])
        self._is_terminated = np.array([result not in (None, "stopped") for result in results])
        self._all = np.arange(count)
        #: Where each position's mask starts, among all of them laid end to end.
        self._mask_starts = np.arange(0, self._battles.masks.size, len(self.actions))
        self._is_switch = np.array([name.startswith("switch") for name in self.actions])
        self.num_envs = count * self._sides
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_observation_space = spaces.Box(_LOWEST, np.iinfo(np.int16).max, (len(self.fields),), np.int16)
        width = len(self.actions)
        self.single_action_space = spaces.MultiDiscrete([width, width]) if self._pair else spaces.Discrete(width)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts every battle again. The same seed and actions give the same episodes.

        `options={"setup": i}` says which setup comes next.
        """
        count = self._battles.count
        chosen = self._read_options(options or {})
        if seed is not None:
            seed = operator.index(seed)
            super().reset(seed=seed)
            self._random.seed(seed)
            # Those who seed every episode must meet every setup too.
            self._next_setup = seed * count if count < self._setups else 0
        self._next_setup = (self._next_setup or 0) if chosen is None else chosen
        self._battles.restart(self._take_setups(count), [self._random.getrandbits(32) for _ in range(count)])
        self._play_opponent_alone()
        return self._observations(), self._info(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: Any) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Takes an action for each row. Returns observations, rewards, terminated, truncated and info."""
        if self._next_setup is None:
            raise ValueError("Call reset before step.")
        battles, indices = self._battles, self._all
        chosen, was_illegal = self._check(actions, indices, slice(self._sides), "row")
        if self._policy:
            chosen = np.concatenate([chosen, self._ask_opponent(indices)], axis=1)
        battles.step(indices, chosen, self._take_setups(int(np.count_nonzero(battles.is_over))))
        self._play_opponent_alone()

        results = self._by_row(battles.results)
        rewards = self._rewards.take(battles.results, axis=0).ravel()
        terminated, truncated = self._is_terminated.take(results), self._is_truncated.take(results)
        return self._observations(), rewards, terminated, truncated, self._info(was_illegal)

    def action_masks(self) -> Mask:
        """1 for each action that a row may take now."""
        return self._battles.masks[:, : self._sides].reshape(self.num_envs, *self._pair, -1).copy()

    def _observations(self) -> Observation:
        observations = self._battles.observations
        # A function that plays p2 will read its own rows at the next step.
        return observations[:, 0].copy() if self._policy else observations.reshape(self.num_envs, -1)

    def _by_row(self, figures: NDArray[np.int32]) -> NDArray[np.int32]:
        return figures if self._sides == 1 else figures.repeat(self._sides)

    def _info(self, was_illegal: NDArray[np.bool_]) -> dict[str, Any]:
        return {
            "action_mask": self.action_masks(),
            "result": self._results.take(self._by_row(self._battles.results)),
            "turn": self._by_row(self._battles.turns).astype(np.int64),
            "illegal_action": was_illegal,
        }

    def _read_options(self, options: Mapping[str, Any]) -> int | None:
        if options.keys() - {"setup"} or options.get("setup", 0) not in range(self._setups):
            raise ValueError(f'The only option is "setup", from 0 to {self._setups - 1}, not {options!r}.')
        return int(options["setup"]) if options else None

    def _take_setups(self, count: int) -> list[int]:
        first = self._next_setup or 0
        self._next_setup = (first + count) % self._setups
        return [index % self._setups for index in range(first, first + count)]

    def _check(
        self, actions: Any, indices: NDArray[np.intp], sides: slice, who: str
    ) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """The actions to play, and the rows that had an illegal one. One server's refusal would not stop the others."""
        some = slice(None) if len(indices) == self._battles.count else indices
        masks = self._battles.masks[some, sides]
        rows = masks.shape[0] * masks.shape[1]
        given = np.asarray(actions.tolist() if hasattr(actions, "cpu") else actions)
        if given.shape != (rows, *self._pair) or given.dtype.kind not in "iu":
            one, many = ("a pair of actions", "pairs of actions") if self._pair else ("an action", "actions")
            raise ValueError(f"Expected {one if rows == 1 else f'{rows} {many}'}, by number in `actions`.")
        chosen = given.astype(np.int64).ravel()
        # Without its sign, a negative number is too large as well.
        is_illegal = chosen.view(np.uint64) >= len(self.actions)
        is_illegal |= masks.take(self._mask_starts[: chosen.size] + chosen, mode="clip") == 0
        if np.count_nonzero(is_illegal):
            chosen = np.where(is_illegal, masks.argmax(-1).ravel(), chosen)
            is_illegal &= ~self._battles.is_over[some].repeat(chosen.size // len(indices))
            if self._illegal == "raise" and is_illegal.any():
                first = is_illegal.argmax()
                battle, side, _ = np.unravel_index(first, masks.shape[:3])
                row = indices[battle] * masks.shape[1] + side
                raise TallgrassError("bad-choice", f"Action {given.flat[first]} is not legal in {who} {row}.")
        if self._pair:
            # No mask can forbid partners one switch. The server gives the second its first other choice.
            left, right = chosen[::2], chosen[1::2]
            is_playing = ~self._battles.is_over[some].repeat(masks.shape[1])
            is_illegal = is_illegal[::2] | is_illegal[1::2] | ((left == right) & self._is_switch[left] & is_playing)
        return chosen.reshape(masks.shape[:3]), is_illegal

    def _ask_opponent(self, indices: NDArray[np.intp]) -> NDArray[np.int64]:
        assert self._policy
        battles = self._battles
        is_asked = ~battles.is_over & ~battles.masks[:, 1, :, _WAIT].all(-1)
        actions = [
            self._policy(battles.observations[index, 1].copy(), battles.masks[index, 1].reshape(*self._pair, -1).copy())
            if is_asked[index]
            else np.full(self._pair, _WAIT)
            for index in indices
        ]
        return self._check(actions, indices, slice(1, 2), "the opponent's row")[0]

    def _play_opponent_alone(self) -> None:
        """Plays the stops at which only a function has a choice, as the server does for its own players."""
        battles = self._battles
        while self._policy and len(idle := np.flatnonzero(~battles.is_over & battles.masks[:, 0, :, _WAIT].all(-1))):
            theirs = self._ask_opponent(idle)
            battles.step(idle, np.concatenate([np.full_like(theirs, _WAIT), theirs], axis=1))

    def close_extras(self, **_: Any) -> None:
        self._battles.close()

    def __enter__(self) -> VectorEnv:
        return self

    def __exit__(self, *_: object) -> None:
        self._battles.close()


def make_vector(num_envs: int, setups: Sequence[Setup], **options: Any) -> VectorEnv:
    """For `gymnasium.make_vec`, which counts rows and not battles."""
    rows = 2 if options.get("opponent", DEFAULT_OPPONENT) is None and all(map(is_link, setups)) else 1
    if num_envs % rows:
        raise ValueError("Self-play has two rows a battle, so num_envs must be even.")
    return VectorEnv(setups, num_envs // rows, **options)

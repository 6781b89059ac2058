"""Many battles stepped together, in the style of Gymnasium's vector environments."""

from __future__ import annotations

import random
from typing import Any, Mapping, Sequence

from .client import Client

_REWARDS = {"p1": 1.0, "caught": 1.0, "p2": -1.0}


class VectorEnv:
    """`battles` battles, which take the `setups` in turn. A setup is the library's, and a party may be a paste.

    Each side that you play is one row of every result. In a link battle `opponent` plays p2; if it is None, you play
    both sides, and rows 2i and 2i + 1 belong to battle i. Against a trainer or a wild Pokémon, pass None too.

    Observations are a memoryview of int16, rows by `fields`. `info["action_mask"]` is rows by `actions`, or in doubles
    rows by 2 by `actions`, and there each row's action is a pair. `numpy.asarray` takes either without a copy.
    The reward is 1 for a win and -1 for a loss. As in Gymnasium, the step after a battle ends ignores its action and
    starts it again.
    """

    def __init__(
        self,
        setups: Sequence[Mapping[str, Any]],
        battles: int | None = None,
        *,
        opponent: str | None = "random",
        turn_limit: int = 1000,
        packs: Sequence[str] = (),
        command: Sequence[str] | None = None,
    ) -> None:
        if len({setup.get("game") for setup in setups}) != 1 or (battles is not None and battles < 1):
            raise ValueError("Give at least one setup and one battle, all for the same game.")
        self.client = Client(command, packs)
        try:
            about = self.client.request("describe", game=setups[0].get("game"))
            positions = self._create(setups, battles or len(setups), opponent, turn_limit)
        except BaseException:
            self.close()
            raise
        #: The name of each column of an observation.
        self.fields: list[str] = about["fields"]
        #: What each action number means.
        self.actions: list[str] = about["actions"]
        #: For "species", "moves", "types", "abilities" and "items", the id that each number stands for.
        self.names: dict[str, list[str | None]] = {
            key: about[key] for key in ("species", "moves", "types", "abilities", "items")
        }
        self._signs = (1, -1) if "p2a" in positions else (1,)
        self._is_doubles = "p1b" in positions
        self.num_envs = len(self.battles) * len(self._signs)
        self._random = random.Random()

    def _create(self, setups: Sequence[Mapping[str, Any]], count: int, opponent: str | None, limit: int) -> list[str]:
        created = [
            self.client.request("create", setups=[setup], opponent=opponent, turnLimit=limit) for setup in setups[:count]
        ]
        positions: list[str] = created[0]["positions"][0]
        if any(reply["positions"][0] != positions for reply in created):
            raise ValueError("The setups must be all singles or all doubles, and all link battles or none.")
        originals = [reply["battles"][0] for reply in created]
        repeats = [originals[index % len(originals)] for index in range(len(originals), count)]
        #: The server's numbers for the battles, for requests of your own through `client`.
        self.battles: list[int] = originals + self.client.request("clone", battles=repeats)["battles"]
        return positions

    def reset(self, *, seed: int | None = None) -> tuple[memoryview, dict[str, Any]]:
        """Starts every battle again. The same seed and actions give the same episodes."""
        if seed is not None:
            self._random.seed(seed)
        seeds = [self._random.getrandbits(32) for _ in self.battles]
        return self._unpack(self.client.request("restart", battles=self.battles, seeds=seeds, observe=True))

    def step(self, actions: Any) -> tuple[memoryview, list[float], list[bool], list[bool], dict[str, Any]]:
        """Takes an action for each row. Returns observations, rewards, terminated, truncated and info."""
        rows = actions.tolist() if hasattr(actions, "tolist") else list(actions)
        if len(rows) != self.num_envs:
            raise ValueError(f"Expected {self.num_envs} actions, not {len(rows)}.")
        choices = rows if self._is_doubles else [[action] for action in rows]
        if len(self._signs) == 2:
            choices = [[*p1, *p2] for p1, p2 in zip(choices[::2], choices[1::2])]
        reply = self.client.request("step", battles=self.battles, choices=choices, restart=True, observe=True)
        observations, info = self._unpack(reply)
        rewards = [sign * _REWARDS.get(result, 0.0) for result in reply["results"] for sign in self._signs]
        terminated = [result not in (None, "stopped") for result in info["result"]]
        truncated = [result == "stopped" for result in info["result"]]
        return observations, rewards, terminated, truncated, info

    def _unpack(self, reply: Mapping[str, Any]) -> tuple[memoryview, dict[str, Any]]:
        pair = [2] if self._is_doubles else []
        observations = memoryview(reply["observations"]).cast("h", [self.num_envs, len(self.fields)])
        masks = memoryview(reply["masks"]).cast("B", [self.num_envs, *pair, len(self.actions)])
        results, turns = ([value for value in reply[key] for _ in self._signs] for key in ("results", "turns"))
        return observations, {"action_mask": masks, "result": results, "turn": turns}

    def close(self) -> None:
        self.client.close()

    def __enter__(self) -> VectorEnv:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

"""Many battles stepped together, in the style of Gymnasium's vector environments."""

from __future__ import annotations

import os
import random
from itertools import cycle
from typing import Any, Mapping, Sequence

from .client import Client, TallgrassError

_REWARDS = {"p1": 1.0, "caught": 1.0, "p2": -1.0}
_BATTLES_A_SERVER = 128
_DEFAULT_OPPONENT = "random"


def _is_link(setup: Mapping[str, Any]) -> bool:
    has_trainer = any(isinstance(side, Mapping) and side.get("trainer") for side in setup.get("sides") or ())
    return bool(setup.get("kind", "trainer" if has_trainer else "link") == "link")


class VectorEnv:
    """`battles` battles, which take the `setups` in turn. A setup is the library's, and a party may be a paste.

    Each side that you play is one row of every result. In a link battle `opponent` plays p2; if it is None, you play
    both sides, and rows 2i and 2i + 1 belong to battle i. The game plays a trainer or a wild Pokémon.

    Observations are a memoryview of int16, rows by `fields`. `info["action_mask"]` is rows by `actions`, or in doubles
    rows by 2 by `actions`, and there each row's action is a pair. `numpy.asarray` takes either without a copy.
    The reward is 1 for a win and -1 for a loss. As in Gymnasium, the step after a battle ends ignores its action and
    starts it again.

    The battles are shared among `servers` processes: by default one for every 128 battles, up to one a core. The
    results do not depend on how many.
    """

    def __init__(
        self,
        setups: Sequence[Mapping[str, Any]],
        battles: int | None = None,
        *,
        opponent: str | None = _DEFAULT_OPPONENT,
        turn_limit: int = 1000,
        servers: int | None = None,
        packs: Sequence[str] = (),
        command: Sequence[str] | None = None,
    ) -> None:
        if isinstance(setups, Mapping):
            raise TypeError("Give a list of setups.")
        count = len(setups) if battles is None else battles
        if servers is None:
            servers = max(1, min(count // _BATTLES_A_SERVER, os.cpu_count() or 1))
        if len({setup.get("game") for setup in setups}) != 1 or not 1 <= servers <= count:
            raise ValueError("Give setups that are all for one game, and at least one battle for each server.")
        self._clients: list[Client] = []
        self._shares = [slice(count * i // servers, count * (i + 1) // servers) for i in range(servers)]
        #: Each server's numbers for its battles.
        self._battles: list[list[int]] = []
        self._positions: list[str] = []
        try:
            self._clients.extend(Client(command, packs) for _ in self._shares)
            about = self._clients[0].request("describe", game=setups[0].get("game"))
            for client, share in zip(self._clients, self._shares):
                wanted = [index % len(setups) for index in range(count)[share]]
                originals = {index: self._create(client, setups[index], opponent, turn_limit) for index in set(wanted)}
                self._battles.append(client.request("clone", battles=[originals[index] for index in wanted])["battles"])
                client.request("free", battles=list(originals.values()))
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
        self._signs = (1, -1) if "p2a" in self._positions else (1,)
        self._is_doubles = "p1b" in self._positions
        self.num_envs = count * len(self._signs)
        self._random = random.Random()
        self._masks: bytearray | None = None
        self._results: list[str | None] = []

    def _create(self, client: Client, setup: Mapping[str, Any], opponent: str | None, turn_limit: int) -> int:
        if opponent == _DEFAULT_OPPONENT and not _is_link(setup):
            opponent = None
        reply = client.request("create", setups=[setup], opponent=opponent, turnLimit=turn_limit)
        self._positions = self._positions or reply["positions"][0]
        if reply["positions"][0] != self._positions:
            raise ValueError("The setups must be all singles or all doubles, and all link battles or none.")
        return int(reply["battles"][0])

    def reset(self, *, seed: int | None = None) -> tuple[memoryview, dict[str, Any]]:
        """Starts every battle again. The same seed and actions give the same episodes."""
        if seed is not None:
            self._random.seed(seed)
        seeds = [self._random.getrandbits(32) for battles in self._battles for _ in battles]
        return self._ask_all("restart", "seeds", seeds)

    def step(self, actions: Any) -> tuple[memoryview, list[float], list[bool], list[bool], dict[str, Any]]:
        """Takes an action for each row. Returns observations, rewards, terminated, truncated and info."""
        rows = actions.tolist() if hasattr(actions, "tolist") else list(actions)
        flat = [action for pair in rows for action in pair] if self._is_doubles else rows
        self._check(len(rows), flat)
        width = len(self._positions)
        choices = [flat[at : at + width] for at in range(0, len(flat), width)]
        observations, info = self._ask_all("step", "choices", choices, restart=True)
        results = info["result"]
        rewards = [sign * _REWARDS.get(result, 0.0) for result, sign in zip(results, cycle(self._signs))]
        terminated = [result not in (None, "stopped") for result in results]
        return observations, rewards, terminated, [result == "stopped" for result in results], info

    def _check(self, rows: int, actions: Sequence[Any]) -> None:
        """One server's refusal would come too late to stop the others."""
        if self._masks is None:
            raise ValueError("Call reset before step.")
        width = len(self.actions)
        if rows != self.num_envs or len(actions) * width != len(self._masks):
            raise ValueError(f"Expected {self.num_envs} {'pairs of ' * self._is_doubles}actions.")
        for index, action in enumerate(actions):
            row = index // 2 if self._is_doubles else index
            if not ((0 <= action < width and self._masks[index * width + action]) or self._results[row]):
                raise TallgrassError("bad-choice", f"Action {action} is not legal in row {row}.")

    def _ask_all(self, op: str, key: str, values: list[Any], **flags: bool) -> tuple[memoryview, dict[str, Any]]:
        for client, battles, share in zip(self._clients, self._battles, self._shares):
            client.send(op, battles=battles, observe=True, **{key: values[share]}, **flags)
        replies = [client.receive() for client in self._clients]
        observations = bytearray().join(reply["observations"] for reply in replies)
        self._masks = bytearray().join(reply["masks"] for reply in replies)
        self._results, turns = (
            [value for reply in replies for value in reply[name] for _ in self._signs] for name in ("results", "turns")
        )
        pair = [2] if self._is_doubles else []
        masks = memoryview(self._masks.copy()).cast("B", [self.num_envs, *pair, len(self.actions)])
        info = {"action_mask": masks, "result": self._results.copy(), "turn": turns}
        return memoryview(observations).cast("h", [self.num_envs, len(self.fields)]), info

    def close(self) -> None:
        for client in self._clients:
            client.close()

    def __enter__(self) -> VectorEnv:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

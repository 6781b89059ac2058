"""A fixed number of battles, shared among server processes and seen as arrays."""

from __future__ import annotations

import os
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .client import Client, TallgrassError

Setup = Mapping[str, Any]

DEFAULT_OPPONENT = "random"
_BATTLES_A_SERVER = 128
#: Few enough to stay under the server's limit on a line.
_SETUPS_A_REQUEST = 256
_AS_ARRAYS = {"observe": True, "binary": True}


def _cores() -> int:
    """Those that this process may use, which under a scheduler or `taskset` are not all of the machine's."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_link(setup: Setup) -> bool:
    has_trainer = any(isinstance(side, Mapping) and side.get("trainer") for side in setup.get("sides") or ())
    return bool(setup.get("kind", "trainer" if has_trainer else "link") == "link")


class Battles:
    """Each array has an entry for each battle, and then for each side and position that Python plays.

    A step of all the battles makes new arrays, so those of the step before may be given away.
    """

    def __init__(
        self,
        setups: Sequence[Setup],
        count: int,
        bot: str | None,
        options: dict[str, Any],
        servers: int | None,
        packs: Sequence[str],
        command: Sequence[str] | None,
    ) -> None:
        if servers is None:
            servers = max(1, min(count // _BATTLES_A_SERVER, _cores()))
        if len({setup.get("game") for setup in setups}) != 1 or not 1 <= servers <= count:
            raise ValueError("Give setups that are all for one game, and at least one battle for each server.")
        self.count = count
        self._clients: list[Client] = []
        self._bounds = [count * i // servers for i in range(servers + 1)]
        try:
            self._clients.extend(Client(command, packs) for _ in range(servers))
            asked = {"game": setups[0].get("game"), "lastMoves": options["lastMoves"]}
            #: The reply to `describe`.
            self.about = self._clients[0].request("describe", **asked)
            self._originals, positions = self._create(setups, bot, options)
            copies = [{"battles": [self._originals[0]] * (end - start)} for start, end in pairwise(self._bounds)]
            self._numbers = np.array([number for reply in self._ask("clone", copies) for number in reply["battles"]])
        except BaseException:
            self.close()
            raise
        self._whole_shares = self._shares(np.arange(count))
        self._whole_numbers = [self._numbers[share].tolist() for share in self._whole_shares]
        self.sides = 2 if "p2a" in positions else 1
        self.is_doubles = "p1b" in positions
        self.observations = np.zeros((count, self.sides, len(self.about["fields"])), np.int16)
        self.masks = np.zeros((count, self.sides, len(positions) // self.sides, len(self.about["actions"])), np.int8)
        #: Places in `about["results"]`, where 0 is a battle that goes on.
        self.results = np.zeros(count, np.int32)
        self.is_over = np.zeros(count, np.bool_)
        self.turns = np.zeros(count, np.int32)

    def _create(self, setups: Sequence[Setup], bot: str | None, options: dict[str, Any]) -> tuple[list[int], list[str]]:
        """Every server gets a battle of each setup to copy, under the same numbers."""
        numbers: list[int] = []
        positions: list[list[str]] = []
        while len(numbers) < len(setups):
            batch = setups[len(numbers) : len(numbers) + _SETUPS_A_REQUEST]
            are_links = is_link(batch[0])
            batch = batch[: next((i for i, setup in enumerate(batch) if is_link(setup) != are_links), len(batch))]
            opponent = None if bot == DEFAULT_OPPONENT and not are_links else bot
            request = {"setups": list(batch), "opponent": opponent, **options}
            try:
                reply = self._ask("create", [request] * len(self._clients))[0]
            except TallgrassError as error:
                if numbers:
                    raise TallgrassError(error.code, f"Counting from setups[{len(numbers)}], {error}") from None
                raise
            numbers += reply["battles"]
            positions += reply["positions"]
        if any(other != positions[0] for other in positions):
            raise ValueError("The setups must be all singles or all doubles, and all link battles or none.")
        return numbers, positions[0]

    def _ask(
        self, op: str, requests: Iterable[Mapping[str, Any]], rooms: Iterable[Sequence[memoryview]] = ()
    ) -> list[dict[str, Any]]:
        """The servers work at once. Every reply is read before a refusal is raised, so that none is left behind."""
        for client, request in zip(self._clients, requests, strict=True):
            client.send(op, **request)
        replies, refusals = [], []
        for client, room in zip_longest(self._clients, rooms):
            try:
                replies.append(client.receive(room or ()))
            except TallgrassError as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        return replies

    def _play(
        self, op: str, indices: NDArray[np.intp], shares: Sequence[slice], requests: Iterable[Mapping[str, Any]]
    ) -> None:
        masks = np.empty((len(indices), *self.masks.shape[1:]), np.int8)
        observations = np.empty((len(indices), *self.observations.shape[1:]), "<i2")
        standings = np.empty((len(indices), 2), "<i4")
        self._ask(op, requests, ((standings[at].data, masks[at].data, observations[at].data) for at in shares))
        results, turns = standings[:, 0], standings[:, 1]
        if len(indices) == self.count:
            self.masks, self.observations, self.results, self.turns = masks, observations, results, turns
        else:
            self.masks[indices], self.observations[indices] = masks, observations
            self.results[indices], self.turns[indices] = results, turns
        self.is_over = self.results.astype(np.bool_)

    def _shares(self, indices: NDArray[np.intp]) -> list[slice]:
        """Each server's part of a list of battles that is in order."""
        return [slice(*ends) for ends in pairwise(indices.searchsorted(self._bounds).tolist())]

    def restart(self, setups: Sequence[int], seeds: Sequence[int]) -> None:
        """Starts each battle from the setup of that index."""
        indices = np.arange(self.count)
        like = [self._originals[index] for index in setups]
        shares = self._shares(indices)
        requests = [
            {"battles": self._numbers[share].tolist(), "like": like[share], "seeds": seeds[share], **_AS_ARRAYS}
            for share in shares
        ]
        self._play("restart", indices, shares, requests)

    def step(self, indices: NDArray[np.intp], actions: NDArray[np.int64], setups: Sequence[int] = ()) -> None:
        """Steps some of the battles. Those that are over start again instead, each from the next of `setups`."""
        like = [self._originals[index] for index in setups]
        rows = actions.astype(np.uint8, order="C")
        if len(indices) == self.count:
            shares, numbers, over = self._whole_shares, self._whole_numbers, self.is_over.nonzero()[0]
        else:
            shares, over = self._shares(indices), indices[self.is_over[indices]]
            numbers = [self._numbers[indices[share]].tolist() for share in shares]
        # Each server is at work while the next request is made.
        requests = (
            {
                "battles": battles,
                "actions": b64encode(rows[share].data).decode(),
                "like": like[restarting],
                "restart": True,
                **_AS_ARRAYS,
            }
            for battles, share, restarting in zip(numbers, shares, self._shares(over), strict=True)
        )
        self._play("step", indices, shares, requests)

    def close(self) -> None:
        for client in self._clients:
            client.close()

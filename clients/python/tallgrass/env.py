"""One battle at a time, as a Gymnasium environment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np

from .battles import Setup
from .vector import Mask, Observation, VectorEnv


def _first_row(info: dict[str, Any]) -> dict[str, Any]:
    return {key: rows[0] if rows.ndim > 1 else rows.item(0) for key, rows in info.items()}


class Env(gymnasium.Env[Observation, Any]):
    """You play p1, and each episode takes the next of the `setups`. The options and results are `VectorEnv`'s."""

    metadata: dict[str, Any] = {"render_modes": []}  # noqa: RUF012 (Gymnasium reads it from the class, and sets it.)

    def __init__(self, setups: Sequence[Setup], **options: Any) -> None:
        self._vector = vector = VectorEnv(setups, 1, **options)
        if vector.num_envs != 1:
            self.close()
            raise ValueError("Self-play has two rows: use make_vec or VectorEnv, or give your policy as the opponent.")
        self.fields, self.actions, self.names = vector.fields, vector.actions, vector.names
        self.observation_space = vector.single_observation_space
        self.action_space = vector.single_action_space
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        observations, info = self._vector.reset(seed=seed, options=options)
        super().reset(seed=None if seed is None else int(seed))
        self._is_playing = True
        return observations[0], _first_row(info)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("Call reset before step, and after an episode ends.")
        observations, rewards, terminated, truncated, info = self._vector.step(np.asarray(action)[None])
        self._is_playing = not (terminated[0] or truncated[0])
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), _first_row(info)

    def action_masks(self) -> Mask:
        """1 for each action that may be taken now."""
        mask: Mask = self._vector.action_masks()[0]
        return mask

    def close(self) -> None:
        self._vector.close_extras()

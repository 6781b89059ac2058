"""Pokémon battles for Python, played by `tallgrass serve`. Importing this registers `Tallgrass-v0` with Gymnasium."""

import gymnasium

from .client import Client, TallgrassError
from .env import Env
from .vector import VectorEnv

__all__ = ["Client", "Env", "TallgrassError", "VectorEnv"]

gymnasium.register(
    "Tallgrass-v0",
    entry_point="tallgrass.env:Env",
    vector_entry_point="tallgrass.vector:make_vector",
    # Stock algorithms know nothing of masks.
    kwargs={"illegal": "fallback"},
)

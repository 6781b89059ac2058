"""Pokémon Red and Emerald battles for Python, played by `tallgrass serve`."""

from .client import Client, TallgrassError
from .env import VectorEnv

__all__ = ["Client", "TallgrassError", "VectorEnv"]

"""Trains a linear policy by REINFORCE, from wins and losses alone, until it beats the random player.

Run it with the client installed or on the path: python3 examples/learn.py
"""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tallgrass import VectorEnv

TEAMS = Path(__file__).resolve().parents[3] / "examples" / "teams"
LEARNING_RATE = 0.01

Features = dict[Any, float]


class Agent:
    def __init__(self, env: VectorEnv, seed: int) -> None:
        self.actions = env.actions
        self.column = {name: index for index, name in enumerate(env.fields)}
        self.weights: Features = defaultdict(float)
        self.random = random.Random(seed)
        self.baseline = 0.0

    def features(self, row: list[int], action: int) -> Features:
        """It is told a move's type and power, but must learn that power is good, and the type chart."""
        verb, _, slot = self.actions[action].partition(" ")
        if verb != "move":
            return {verb: 1.0}
        move_type, power = (row[self.column[f"own.active1.move{slot}.{key}"]] for key in ("type", "power"))
        if power == 0:
            return {"status move": 1.0}
        foe_types = (row[self.column[f"foe.active1.type{index}"]] for index in (1, 2))
        return {"attack": 1.0, "power": min(power, 120) / 100, **{(move_type, foe): 1.0 for foe in foe_types if foe}}

    def act(self, row: list[int], mask: list[int], gradient: Features) -> int:
        """Samples from a softmax over the legal actions, and adds the gradient of that choice's log-probability."""
        legal = [action for action, allowed in enumerate(mask) if allowed]
        options = [self.features(row, action) for action in legal]
        odds = [math.exp(sum(self.weights[key] * value for key, value in option.items())) for option in options]
        [chosen] = self.random.choices(range(len(legal)), odds)
        total = sum(odds)
        for index, option in enumerate(options):
            for key, value in option.items():
                gradient[key] += value * ((index == chosen) - odds[index] / total)
        return legal[chosen]

    def learn(self, gradient: Features, reward: float) -> None:
        for key, value in gradient.items():
            self.weights[key] += LEARNING_RATE * (reward - self.baseline) * value
        self.baseline += 0.02 * (reward - self.baseline)


def train(rounds: int = 6, battles_a_round: int = 400, seed: int = 1) -> Iterator[float]:
    """Yields the share of battles won in each round. It learns nothing in round 0, so as to show where it began."""
    pastes = [(TEAMS / name).read_text(encoding="utf-8") for name in ("emerald-sand.txt", "emerald-rain.txt")]
    setups = [{"game": "emerald", "sides": [{"party": paste}, {"party": paste}]} for paste in pastes]
    with VectorEnv(setups, 64, opponent="random", turn_limit=200) as env:
        agent = Agent(env, seed)
        gradients: list[Features] = [defaultdict(float) for _ in range(env.num_envs)]
        observations, info = env.reset(seed=seed)
        for number in range(rounds):
            outcomes: list[float] = []
            while len(outcomes) < battles_a_round:
                rows: Any = zip(observations.tolist(), info["action_mask"].tolist(), gradients, strict=True)
                observations, rewards, terminated, truncated, info = env.step([agent.act(*row) for row in rows])
                for index, reward in enumerate(rewards.tolist()):
                    if terminated[index] or truncated[index]:
                        if number > 0:
                            agent.learn(gradients[index], reward)
                        gradients[index].clear()
                        outcomes.append(reward)
            yield outcomes.count(1.0) / len(outcomes)


if __name__ == "__main__":
    for number, share in enumerate(train()):
        print(f"Round {number}: won {share:.0%}")

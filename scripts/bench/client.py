"""Prints the turns a second that the Python client steps, for the setups on standard input.

An argument gives the number of servers, in place of the client's own choice.
"""

import json
import statistics
import sys
import time

import numpy as np

from tallgrass import VectorEnv

BATCH = 256
WARM_UP_SAMPLES = 3
SAMPLES = 5
STEPS = 400


def sample(env: VectorEnv, dice: np.random.Generator) -> float:
    _, info = env.reset()
    turns = 0
    start = time.perf_counter()
    for _ in range(STEPS):
        masks, before = info["action_mask"], info["turn"]
        *_, info = env.step(((1 + dice.random(masks.shape)) * masks).argmax(-1))
        turns += int((info["turn"] - before).clip(0).sum())
    return turns / (time.perf_counter() - start)


servers = int(sys.argv[1]) if len(sys.argv) > 1 else None
with VectorEnv(json.load(sys.stdin), BATCH, opponent="random", servers=servers) as env:
    dice = np.random.default_rng(1)
    env.reset(seed=1)
    for _ in range(WARM_UP_SAMPLES):
        sample(env, dice)
    print(statistics.median(sample(env, dice) for _ in range(SAMPLES)))

"""Prints the turns a second that the Python client steps, for the setups on standard input.

An argument gives the number of servers, in place of the client's own choice.
"""

import json
import random
import statistics
import sys
import time

from tallgrass import VectorEnv

BATCH = 256
SAMPLES = 5
STEPS = 200

servers = int(sys.argv[1]) if len(sys.argv) > 1 else None

with VectorEnv(json.load(sys.stdin), BATCH, opponent="random", servers=servers) as env:
    _, info = env.reset(seed=1)
    width = len(env.actions)
    legal: dict[bytes, list[int]] = {}

    def pick(mask: bytes) -> int:
        if mask not in legal:
            legal[mask] = [action for action in range(width) if mask[action]]
        return random.choice(legal[mask])

    def sample() -> float:
        global info
        turns = 0
        start = time.perf_counter()
        for _ in range(STEPS):
            masks, before = info["action_mask"].tobytes(), info["turn"]
            *_, info = env.step([pick(masks[at : at + width]) for at in range(0, len(masks), width)])
            turns += sum(max(0, now - then) for now, then in zip(info["turn"], before))
        return turns / (time.perf_counter() - start)

    sample()
    print(statistics.median(sample() for _ in range(SAMPLES)))

"""Steps the Python client on the setups in the first line of standard input.

Each later line asks for at least so many turns, and is answered with the turns and the seconds. An argument gives the
number of servers, in place of the client's own choice.
"""

import json
import sys
import time

import numpy as np

from tallgrass import VectorEnv

BATCH = 256

servers = int(sys.argv[1]) if len(sys.argv) > 1 else None
with VectorEnv(json.loads(sys.stdin.readline()), BATCH, opponent="random", servers=servers) as env:
    dice = np.random.default_rng(1)
    _, info = env.reset(seed=1)
    for line in sys.stdin:
        turns, wanted = 0, int(line)
        start = time.perf_counter()
        while turns < wanted:
            masks, before = info["action_mask"], info["turn"]
            *_, info = env.step(((1 + dice.random(masks.shape)) * masks).argmax(-1))
            turns += int(np.maximum(info["turn"] - before, 0).sum())
        print([turns, time.perf_counter() - start], flush=True)

"""What the benchmark's sections share. The build folder is the first argument."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

BUILD = Path(sys.argv[1])


def run(program, *arguments, **environment):
    return subprocess.run([BUILD / program, *map(str, arguments)], env=os.environ | environment, check=True,
                          capture_output=True, text=True)


class Cost(NamedTuple):
    wall: float
    processor: float
    megabytes: float


def get_cost(*arguments, **environment):
    """The seconds and peak memory of one command."""
    start = time.perf_counter()
    command = ["/usr/bin/time", "-f", "%U %S %M", BUILD / "fluxtwin-cli", *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | environment, check=True, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True)
    user, system, kilobytes = map(float, done.stderr.split()[-3:])
    return Cost(time.perf_counter() - start, user + system, kilobytes / 1024)


def measure(*arguments, **environment):
    """Seconds and peak megabytes of one command."""
    cost = get_cost(*arguments, **environment)
    return cost.wall, cost.megabytes

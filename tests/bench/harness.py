"""What the benchmark's sections share. The build folder is the first argument."""

import os
import subprocess
import sys
import time
from pathlib import Path

BUILD = Path(sys.argv[1])


def run(program, *arguments, **environment):
    return subprocess.run([BUILD / program, *map(str, arguments)], env=os.environ | environment, check=True,
                          capture_output=True, text=True)


def measure(*arguments, **environment):
    """Seconds and peak megabytes of one command."""
    start = time.perf_counter()
    command = ["/usr/bin/time", "-f", "%M", BUILD / "fluxtwin-cli", *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | environment, check=True, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024

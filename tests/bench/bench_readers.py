"""Reading 30,000 cells by 20,000 genes, beside Scanpy. Both times are of whole processes."""

import os
import subprocess
import time

from harness import BUILD, run


def timed(*command):
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], check=True, capture_output=True, text=True)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


def read_cells(folder):
    peer = os.environ["FT_PEER_PYTHON"]
    plain, packed = folder / "plain.h5ad", folder / "packed.h5ad"
    for output in folder, plain:
        run("tests/bench/make-cells", output, 30000, 20000)
    timed(peer, "-c", f"import anndata; anndata.read_h5ad('{plain}').write('{packed}', compression='gzip')")
    for name, path, reader in ("10x folder", folder / "S1", "read_10x_mtx"), ("gzip h5ad", packed, "read_h5ad"):
        ours = timed(BUILD / "tests/bench/read-cells", path)
        theirs = timed(peer, "-c", f"import scanpy; scanpy.{reader}('{path}')")
        print(f"{name}: {ours[0]:.2f} s, {ours[1]:.0f} MB; Scanpy {theirs[0]:.2f} s, {theirs[1]:.0f} MB; "
              f"{theirs[0] / ours[0]:.1f} times as fast")


SECTIONS = {"read-cells": read_cells}

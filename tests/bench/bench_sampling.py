"""Effective samples a second of the worst flux, beside COBRApy's OptGP, on one core."""

import csv
import io
import time
from pathlib import Path

import numpy as np

from harness import run

MODELS = Path("../shared/data/constraint-based/models")
N_CHAINS = 4


def effective_size(chains):
    """Geyer's initial monotone sequence over split chains, as Fluxtwin reports it. One row is a chain."""
    halves = chains.reshape(2 * len(chains), -1)
    n = halves.shape[1]
    spectrum = np.fft.rfft(halves - halves.mean(axis=1, keepdims=True), 2 * n)
    covariance = np.fft.irfft(np.abs(spectrum) ** 2)[:, :n].mean(axis=0) / n
    pooled = covariance[0] + halves.mean(axis=1).var(ddof=1)
    correlation = 1 - (covariance[0] * n / (n - 1) - covariance) / pooled
    correlation[0] = 1
    pairs = np.minimum.accumulate(correlation[:n // 2 * 2].reshape(-1, 2).sum(axis=1))
    return halves.size / max(2 * pairs[pairs > 0].sum() - 1, 1)


def time_optgp(path, n_points):
    """Its sampling alone: loading the model and finding the warm-up points are not counted."""
    import cobra

    sampler = cobra.sampling.OptGPSampler(cobra.io.read_sbml_model(path), processes=1, seed=1)
    start = time.perf_counter()
    chains = np.array([sampler.sample(n_points).to_numpy() for _ in range(N_CHAINS)])
    seconds = time.perf_counter() - start
    varying = np.flatnonzero(chains.std(axis=(0, 1)) > 1e-7)
    return min(effective_size(chains[:, :, i]) for i in varying), seconds


def sampling(_folder):
    print("Effective samples a second of the worst flux, on one core. Fluxtwin's time is the whole command's.")
    for name, n_ours, n_theirs in ("e_coli_core", 100_000, 1000), ("iAT_PLT_636", 4000, 1000):
        path = MODELS / f"{name}.xml.gz"
        if not path.exists():
            print(f"  {name}: skipped, as the reference data are not installed")
            continue
        start = time.perf_counter()
        table = run("fluxtwin-cli", "sample", path, "--points", n_ours, "--threads", 1, "--table", "models").stdout
        seconds = time.perf_counter() - start
        ess = float(next(csv.DictReader(io.StringIO(table)))["ess"])
        peer_ess, peer_seconds = time_optgp(path, n_theirs)
        print(f"  {name}: {ess:.0f} in {seconds:.2f} s, OptGP {peer_ess:.1f} in {peer_seconds:.1f} s:"
              f" {ess / seconds / (peer_ess / peer_seconds):.0f} times")


SECTIONS = {"sampling": sampling}

"""Times Fluxtwin beside its peers: bench.py BUILD_FOLDER [SECTION...]"""

import csv
import importlib
import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

import lsoda_peer
from harness import BUILD, measure, run

TOLERANCE = 1e-5
N_TWINS = 50_000
N_PEER_TWINS = 300
HOURS = np.linspace(0.0, 4.0, 41)


def time_peer(model, folder):
    """Seconds per twin, and the largest difference from our own result."""
    network = lsoda_peer.Network(f"models/{model}.xml")
    path = folder / "twins.csv"
    path.write_text(run("tests/bench/draw-twins", model, N_PEER_TWINS).stdout)
    twins = [network.prepare({name: float(value) for name, value in row.items()})
             for row in csv.DictReader(path.open())]
    lsoda_peer.integrate(twins[0], HOURS, TOLERANCE)

    start = time.perf_counter()
    courses = [lsoda_peer.integrate(twin, HOURS, TOLERANCE) for twin in twins]
    seconds = (time.perf_counter() - start) / len(twins)

    ours = run("fluxtwin-cli", "simulate", model, "--parameters", path, "--hours", HOURS[-1]).stdout
    worst = 0.0
    for row in csv.DictReader(io.StringIO(ours)):
        state = network.states.index(network.outputs[row["metabolite"]][int(row["mass"])])
        worst = max(worst, abs(courses[int(row["twin"]) - 1][-1, state] - float(row["fraction"])))
    return seconds, worst


def simulator(folder):
    print(f"Simulating at {len(HOURS)} times, tolerance {TOLERANCE:g}, one core. Fluxtwin also draws its twins.")
    for model in ("serine", "purine"):
        peer, difference = time_peer(model, folder)
        hours = ",".join(f"{hour:g}" for hour in HOURS)
        ours = measure("simulate", model, "--twins", N_TWINS, "--hours", hours, "--threads", 1)[0] / N_TWINS
        print(f"  {model}: {ours * 1e6:.0f} us a twin, LSODA {peer * 1e6:.0f} us: {peer / ours:.0f} times as fast"
              f" (results differ by {difference:.0e})")


def repeat_cohort(source, target, n_samples):
    header, *rows = source.read_text().splitlines()
    n_copies = -(-n_samples // len({row.split(",")[0] for row in rows}))
    target.write_text("\n".join([header] + [f"c{copy}{row}" for copy in range(n_copies) for row in rows]))
    return target


def main_job(folder):
    print(f"Samples to figure, {os.cpu_count()} cores")
    for model in ("serine", "purine", "glutamine"):
        example = Path(f"data/{model}-example.csv")
        patients = sorted(Path("../shared/data/twin/patients", model).glob("*"))
        usual = "the patients' workbooks" if patients else "the example"
        jobs = [(f"{usual}, from nothing", patients or [example]), (f"{usual}, cached", patients or [example])]
        jobs += [(f"{n} samples, cached", [repeat_cohort(example, folder / f"{n}.csv", n)]) for n in (1200, 12000)]
        for label, files in jobs:
            seconds, megabytes = measure("predict", model, *files, "--figure", folder / "figure.pdf",
                                         XDG_CACHE_HOME=str(folder))
            print(f"  {model}, {label}: {seconds:.2f} s, {megabytes:.0f} MB")


def write_held_shares(published, target):
    """The shares that the published fits held, from their fluxes."""
    fluxes = {(row["sample"], row["quantity"]): float(row["value"]) for row in csv.DictReader(published.open())}
    lines = ["sample,quantity,mean"]
    for sample in sorted({sample for sample, _ in fluxes}):
        for group in (("denovo_g", "plasma_g", "tme_g"), ("denovo_c", "plasma_c")):
            total = sum(fluxes[sample, source] for source in group)
            lines += [f"{sample},{source},{fluxes[sample, source] / total}" for source in group]
    target.write_text("\n".join(lines))
    return target


def informed_fit(folder):
    data = Path("../shared/data/twin")
    if not data.exists():
        print("Informed MFA: skipped, without the reference data")
        return
    shares = write_held_shares(data / "published/informed-mfa.csv", folder / "shares.csv")
    patients = sorted((data / "patients/serine").glob("*"))
    print("Informed MFA of the 15 serine samples, with profile-likelihood intervals")
    for label, options in (("one core", ["--threads", 1]), (f"{os.cpu_count()} cores", []),
                           (f"{os.cpu_count()} cores, 100 refits", ["--refits", 100])):
        seconds, megabytes = measure("fit", "serine", *patients, "--shares", shares, *options)
        print(f"  {label}: {seconds:.2f} s, {megabytes:.0f} MB")


def paper_batch(folder):
    import torch_peer  # Slow to load, and no other section needs it.

    start, before = time.perf_counter(), os.times()
    table = run("fluxtwin-cli", "train", "serine", "--method", "paper", "--epochs", 3, "--threads", 1,
                XDG_CACHE_HOME=str(folder)).stdout
    after = os.times()
    busy = (sum(after[2:4]) - sum(before[2:4])) / (time.perf_counter() - start)
    rows = [row for row in csv.DictReader(io.StringIO(table)) if row["r2"]]
    ours = busy * sum(float(row["seconds"]) for row in rows) / sum(float(row["batches"]) for row in rows)
    peer = torch_peer.time_batch()
    print("A batch of 256 of the published serine network, processor time on one core."
          " Fluxtwin also gathers its batches and validates.")
    print(f"  {ours * 1e6:.0f} us, PyTorch {peer * 1e6:.0f} us: {peer / ours:.1f} times as fast")


def programs(_folder):
    """The benchmarks written in C that need no input and print their own figures."""
    for program in ("bench-canvas", "bench-ecoli", "bench-import"):
        print(run(f"tests/bench/{program}").stdout, end="")


SECTIONS = {"simulator": simulator, "main-job": main_job, "informed-fit": informed_fit, "paper-batch": paper_batch,
            "programs": programs}
for module in sorted(Path(__file__).parent.glob("bench_*.py")):
    SECTIONS |= importlib.import_module(module.stem).SECTIONS

print("OpenBLAS", run("fluxtwin-cli", "--version", OPENBLAS_VERBOSE="2").stderr.strip())
for section in sys.argv[2:] or SECTIONS:
    with tempfile.TemporaryDirectory() as scratch:
        SECTIONS[section](Path(scratch))

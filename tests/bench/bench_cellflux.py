"""Single-cell fluxes: the replay trained to its end, the speed of an epoch, the default fit, and 60,000 cells."""

import csv
import gzip
import io
import itertools
import resource
import subprocess
import time
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from harness import BUILD, run

DATA = Path("../shared/data/single-cell")

# The authors' own program on one thread, in milliseconds an epoch of P4N. It cannot be installed beside ours.
AUTHORS_EPOCH = {"serine": 166, "purine": 306}
FRACTIONS = {"serine": {"denovo": "denovo_g", "plasma": "plasma_g", "tme": "tme_g"},
             "purine": {"impdh_share": "gmp_denovo"}}


def has_data():
    if not DATA.is_dir():
        print(f"Skipped: there is no {DATA}")
    return DATA.is_dir()


def verdict(passes):
    return "ok" if passes else "MISSED"


class Fit:
    """One run of cell-flux on a published folder, kept in a project so that each table can be read."""

    def __init__(self, folder, model, data, *options):
        self.project = folder / "fit.fluxtwin"
        self.project.unlink(missing_ok=True)
        mids = ["--mids", data / "mid.tsv"] if (data / "mid.tsv").exists() else []
        start, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        run("fluxtwin-cli", "cell-flux", model, data / "expression.csv.gz", "--types", data / "celltypes.tsv.gz",
            *mids, *options, "-o", self.project)
        self.wall = time.perf_counter() - start
        self.processor = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
        self.data = data

    def table(self, name):
        return list(csv.DictReader(io.StringIO(run("fluxtwin-cli", "show", self.project, "cell-flux", "--table",
                                                   name).stdout)))

    def shares(self):
        return {(row["type"], row["quantity"]): float(row["mean"]) for row in self.table("shares")}

    def loss(self):
        return float(self.table("fits")[0]["total"])

    def against_published(self):
        """Pearson's r over all cells' own fluxes, and the largest difference between the mean fluxes."""
        with gzip.open(self.data / "flux.csv.gz", "rt") as file:
            published = {row[""]: row for row in csv.DictReader(file)}
        rows = self.table("fluxes")
        ours = np.array([float(row["flux"]) for row in rows])
        theirs = np.array([float(published[row["cell"]][row["reaction"]]) for row in rows])
        reactions = np.array([row["reaction"] for row in rows])
        worst = max(abs((ours - theirs)[reactions == reaction].mean()) for reaction in set(reactions))
        return np.corrcoef(ours, theirs)[0, 1], worst


def fraction_error(fit, model, expected):
    shares = fit.shares()
    errors = [abs(shares["Neoplastic", ours] - float(expected[theirs])) for theirs, ours in FRACTIONS[model].items()]
    if model == "purine":
        means = {row["reaction"]: float(row["mean"]) for row in fit.table("means")}
        share = means["denovo_IMP_g"] / (means["denovo_IMP_g"] + means["HPX_IMP_g"])
        errors.append(abs(share - float(expected["denovo_imp_share"])))
    return max(errors)


def replay(folder):
    if not has_data():
        return
    with open(DATA / "scmfa/expected.csv") as file:
        expected = {(row["model"], row["sample"]): row for row in csv.DictReader(file)}
    print("The replay, trained to its end, against the published fluxes")
    for model in "serine", "purine":
        for sample in "P1E", "P1N", "P7E":
            for seed in 16, 1:
                row = expected[model, sample]
                fit = Fit(folder, model, DATA / "scmfa" / model / sample, "--method", "paper", "--seed", seed)
                r, error = fit.against_published()[0], fraction_error(fit, model, row)
                ratio = fit.loss() / float(row["total"])
                passes = (r >= 0.995 and error <= 0.03 and ratio <= 1.05 if seed == 16
                          else ratio <= 1.15 and (model == "purine" or (r >= 0.99 and error <= 0.05)))
                print(f"  {model} {sample} seed {seed:2}: r {r:.4f}, fractions within {error:.3f}, loss {ratio:.3f} of"
                      f" theirs: {verdict(passes)}; {fit.processor:.1f} s of processor, theirs {row['wall_s']} s wall")
    for seed in 16, 1, 2:
        fit = Fit(folder, "serine", DATA / "modified-scfea", "--method", "paper", "--seed", seed)
        r, error = fit.against_published()
        passes = r >= (0.99 if seed == 16 else 0.96) and error <= 0.08 and fit.loss() <= 14.5
        print(f"  modified scFEA seed {seed:2}: r {r:.4f}, means within {error:.3f}, loss {fit.loss():.2f}:"
              f" {verdict(passes)}")


def epoch(folder):
    if not has_data():
        return
    print("One epoch of P4N, processor time on one core")
    for model, target in ("serine", 3), ("purine", 4):
        for method in "paper", "default":
            short, long = (Fit(folder, model, DATA / "scmfa" / model / "P4N", "--method", method, "--seeds", 1,
                               "--threads", 1, "--epochs", epochs).processor for epochs in (100, 2100))
            ms = (long - short) / 2
            print(f"  {model} {method}: {ms:.2f} ms (at most {target}: {verdict(ms <= target)}), the authors'"
                  f" {AUTHORS_EPOCH[model]} ms: {AUTHORS_EPOCH[model] / ms:.0f} times as fast")


def default_fit(folder):
    if not has_data():
        return
    print("The default serine fit, five seeds on two cores")
    for sample, target in ("P1E", 5), ("P4N", 90):
        data = DATA / "scmfa/serine" / sample
        fit = Fit(folder, "serine", data, "--threads", 2)
        shares = fit.shares()
        epochs = round(np.mean([float(row["epochs"]) for row in fit.table("fits")]))
        longer = Fit(folder, "serine", data, "--threads", 2, "--epochs", 10 * epochs).shares()
        moved = max(abs(longer[key] - share) for key, share in shares.items())
        print(f"  {sample}: {fit.wall:.1f} s wall (at most {target}: {verdict(fit.wall <= target)}),"
              f" {fit.processor:.1f} s of processor; {10 * epochs} epochs in place of {epochs} move a share by"
              f" {moved:.3f} (at most 0.03: {verdict(moved <= 0.03)})", flush=True)


Trial = namedtuple("Trial", "share_error flux_error epochs seconds n_finite n_shares n_within n_decided decided_error "
                            "worst_decided correlation megabytes")


def simulate(*arguments):
    done = subprocess.run(["/usr/bin/time", "-f", "%M", BUILD / "tests/bench/cell-flux-truth", *map(str, arguments)],
                          check=True, capture_output=True, text=True)
    return Trial(*map(float, done.stdout.split()), int(done.stderr.split()[-1]) / 1024)


def truth(_folder):
    print("Simulated cells with known fluxes: the mean error of the shares, and the RMS error of the fluxes")
    with ThreadPoolExecutor(2) as pool:
        for n_samples, n_cells, seed in (8, 150, 11), (4, 600, 12):
            runs = [pool.submit(simulate, n_samples, n_cells, seed, "serine", f"method={method}")
                    for method in ("default", "paper")]
            ours, replayed = (done.result() for done in runs)
            passes = ours.share_error <= replayed.share_error and ours.flux_error <= replayed.flux_error
            print(f"  {n_samples} samples of {n_cells} cells: default {ours.share_error:.3f}, {ours.flux_error:.3f};"
                  f" replay {replayed.share_error:.3f}, {replayed.flux_error:.3f}: {verdict(passes)}", flush=True)
        family(pool)


def family(pool):
    """The default's constants were chosen on the seeds from 100, and never on these."""
    designs = list(itertools.product(("serine", "purine"), ("steady", "transient"), ("", "like"), ("", "uneven"),
                                     ("", "noisy")))
    runs = [pool.submit(simulate, 3, 150, 900 + i, "-".join(design), "seeds=2") for i, design in enumerate(designs)]
    print("The default on 32 designs of 3 samples of 150 cells, with two seeds")
    for words in [*itertools.product(("serine", "purine"), ("steady", "transient")), ()]:
        trials = [done.result() for design, done in zip(designs, runs) if set(words) <= set(design)]
        total = Trial(*np.sum(trials, axis=0))
        errors = (f", which miss by {total.decided_error / total.n_decided:.3f} and at most"
                  f" {max(trial.worst_decided for trial in trials):.2f}" if total.n_decided else "")
        print(f"  {' '.join(words) or 'all'}: shares miss by {total.share_error / len(trials):.3f}; of"
              f" {total.n_shares:.0f}, {total.n_within:.0f} are in their range and {total.n_decided:.0f} are"
              f" decided{errors}; r among cells {total.correlation / len(trials):.2f}")


def scale(_folder):
    print("Simulated cells in one sample, processor time on one core")
    for n_cells in 6_000, 60_000:
        short, long = (simulate(1, n_cells, 1, "serine", "seeds=1", f"epochs={epochs}") for epochs in (100, 1100))
        print(f"  {n_cells} cells: {long.seconds - short.seconds:.2f} ms an epoch, {short.seconds:.1f} s with 100 epochs,"
              f" {long.megabytes:.0f} MB; every flux is a number: {verdict(long.n_finite == 6 * n_cells)}")


SECTIONS = {"cell-flux-replay": replay, "cell-flux-epoch": epoch, "cell-flux-default": default_fit,
            "cell-flux-truth": truth, "cell-flux-scale": scale}

"""Every command, on a small input and on one ten times the size, which no other benchmark or test uses.

FT_BENCH_COMMANDS="fit growth" times only those commands, and FT_BENCH_SMALL=1 only the small inputs.
"""

import csv
import os
import re
import subprocess
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench_growth import read_example, write
from harness import get_cost, run

REFERENCES = Path("../shared/data/constraint-based")
SEED = 90210


class Row(NamedTuple):
    sizes: str
    line: str  # A word in braces is one of the Inputs.
    needs: str = ""  # A command whose twin must be in the cache.


SAMPLES, CELLS, WELLS = "20; 200 samples", "5,500; 55,000 cells", "300; 3,000 wells"
TWINS, ENGRO_RECON = "150,000; 1,500,000 twins", "ENGRO2; RECON1"
TWIN, PAPER_TWIN = "train serine", "train serine --method paper"
ROWS = [
    Row("", "template {workbook} --model serine"),
    Row(ENGRO_RECON, "model {network} --export {sbml}"),
    Row("", "model serine --figure {pdf}"),
    Row(TWINS, "simulate serine --twins {n_twins} --figure {pdf}"),
    Row(TWINS, "train serine --twins {n_twins} --figure {pdf}"),
    Row("", PAPER_TWIN),
    Row("", "advise serine --figure {pdf}"),
    Row(SAMPLES, "import {cohort} --model serine"),
    Row(SAMPLES, "predict serine {cohort}", TWIN),
    Row(SAMPLES, "predict serine {cohort} --figure {pdf} -o {new_project}", TWIN),
    Row(SAMPLES, "compare serine {cohort} --figure {pdf}", TWIN),
    Row(SAMPLES, "fit serine {cohort} --figure {pdf} -o {study}", TWIN),
    Row(SAMPLES, "coverage serine {cohort} --figure {pdf}", TWIN),
    Row(SAMPLES, "widen serine {cohort}", TWIN),  # Only the larger cohort has a sample outside.
    Row(SAMPLES, "methods serine {cohort} --figure {pdf}", f"{TWIN}, {PAPER_TWIN}"),
    Row(SAMPLES, "impute serine {cohort}"),
    Row(SAMPLES, "mthf serine {cohort}"),
    Row(SAMPLES, "show {study} predict", TWIN),
    Row(SAMPLES, "report {study} {pdf}", TWIN),
    Row(CELLS, "cells {cells} --figure {pdf} -o {new_project}"),
    Row(CELLS, "markers {cells} --figure {pdf}"),
    Row(CELLS, "scores {cells}"),
    Row(CELLS, "denoise {cells} --genes PHGDH,PSAT1,SHMT2"),
    Row(CELLS, "accumulate {cells} --figure {pdf}"),
    Row(CELLS, "communicate {cells} --figure {pdf}"),
    Row(CELLS, "cell-flux serine {brain_cells} --seeds 2 --epochs 300 --figure {pdf}"),
    Row(CELLS, "flux-clusters {cell_fluxes} --figure {pdf}"),
    Row(CELLS, "knock-down {cell_fluxes} --reaction denovo_g --figure {pdf}"),
    Row(CELLS, "cell-fba central {cells} --figure {pdf}"),
    Row(ENGRO_RECON, "fba {network} --parsimonious"),
    Row(ENGRO_RECON, "fva {network} --fraction 0.8 -o {new_project}"),
    Row(ENGRO_RECON, "knockout {network}"),
    Row(ENGRO_RECON, "corda {network} {cell_lines} --column HeLa {gene_ids}"),
    Row("*E. coli* core; platelet", "sample {polytope} --figure {pdf}"),
    Row(WELLS, "growth {wells} --figure {pdf} -o {new_project}"),
    Row(WELLS, "growth {wells} --table comparison --splits 2"),
]


class Inputs:
    """The inputs at one scale, 1 or 10. Each is made when a row first names it."""

    def __init__(self, folder, scale):
        self.folder, self.scale = folder / str(scale), scale
        self.folder.mkdir()
        self.cache = {"XDG_CACHE_HOME": str(folder)}
        self.pdf, self.sbml, self.workbook = (self.folder / f"out.{suffix}" for suffix in ("pdf", "xml", "xlsx"))
        self.n_twins = 150_000 * scale
        self.gene_ids = f"--gene-ids={REFERENCES}/corda/RECON1.gene_ids.tsv.gz" if scale > 1 else None
        self.cell_lines = REFERENCES / "corda/hpa_cell_lines.expression.tsv.gz"
        self.network = REFERENCES / f"models/{'RECON1' if scale > 1 else 'ENGRO2_ensg'}.xml.gz"
        self.polytope = REFERENCES / f"models/{'iAT_PLT_636' if scale > 1 else 'e_coli_core'}.xml.gz"

    def expand(self, line):
        words = (getattr(self, word[1:-1]) if word.startswith("{") else word for word in line.split())
        return [word for word in words if word is not None]

    def command(self, line, *more):
        run("fluxtwin-cli", *self.expand(line), *more, **self.cache)

    @property
    def new_project(self):
        path = self.folder / "out.fluxtwin"
        path.unlink(missing_ok=True)
        return path

    @cached_property
    def cohort(self):
        path = self.folder / "cohort.csv"
        run("make-example", "serine", path, self.folder / "truth.csv", 20 * self.scale, SEED + self.scale)
        return path

    @cached_property
    def study(self):
        path = self.folder / "study.fluxtwin"
        for name in "predict", "compare", "coverage":
            self.command(f"{name} serine {{cohort}} -o", path)
        return path

    @cached_property
    def cells(self):
        """Simulated, with the names of the genes that the built-in models and tables look for."""
        import h5py

        path = self.folder / "cells.h5ad"
        run("tests/bench/make-cells", path, 5500 * self.scale, 21000, 3, 4500)
        tables = " ".join(each.read_text() for each in (*Path("data").glob("metabolite-*.csv"),
                                                        Path("data/cell-cycle-genes.txt"), *Path("models").glob("*.xml")))
        symbols = {row["symbol"] for row in csv.DictReader(Path("data/human-genes.csv").open())}
        wanted = sorted(symbols.intersection(re.findall(r"[\w-]+", tables)))
        with h5py.File(path, "r+") as file:
            index = file["var"][file["var"].attrs["_index"]]
            names = index.asstr()[:]
            names[100:100 + len(wanted)] = wanted
            index[:] = names
        return path

    @cached_property
    def brain_cells(self):
        """The same, with the types that the serine model knows."""
        import anndata

        cells = anndata.read_h5ad(self.cells)
        cells.obs["cell_type"] = np.array(["Neoplastic", "Astrocyte", "Neuron"])[cells.obs["cell_type"].cat.codes % 3]
        cells.write_h5ad(self.folder / "brain.h5ad")
        return self.folder / "brain.h5ad"

    @cached_property
    def cell_fluxes(self):
        path = self.folder / "fluxes.fluxtwin"
        self.command("cell-flux serine {brain_cells} --seeds 2 --epochs 300 -o", path)
        return path

    @cached_property
    def wells(self):
        """Copies of the example's plate, each with noise of its own."""
        rng = np.random.default_rng(SEED)
        example = read_example()
        rows = [[f"{well}-{copy}", *conditions, *(float(area) * rng.normal(1, 0.01) for area in (live, dead))]
                for copy in range(self.scale) for well, *conditions, live, dead in example]
        return write(self.folder / "wells.csv", "well hours glucose dose live dead", rows)


def check_rows():
    listed = re.findall(r"^  ([a-z-]+) .*\n {6}\S", run("fluxtwin-cli", "--help", LC_ALL="C").stdout, re.MULTILINE)
    missing = set(listed) - {row.line.split()[0] for row in ROWS}
    if missing or not listed:
        raise SystemExit(f"These commands have no row in {Path(__file__).name}: {', '.join(sorted(missing))}")


def time_row(row, scales):
    """The table's cells after the sizes."""
    for line in filter(None, row.needs.split(",")):
        scales[0].command(line)
    costs = [get_cost(*inputs.expand(row.line), **inputs.cache) for inputs in (scales if row.sizes else scales[:1])]
    cells = [f"{cost.wall:.2f} | {cost.processor:.2f} | {cost.megabytes:.0f}" for cost in costs]
    return " | ".join(cells + [f"{costs[1].wall / costs[0].wall:.1f}" if len(costs) > 1 else "| | |"])


def commands(folder):
    check_rows()
    chosen = os.environ.get("FT_BENCH_COMMANDS", "").split()
    scales = [Inputs(folder, scale) for scale in ((1,) if os.environ.get("FT_BENCH_SMALL") else (1, 10))]
    failed = []
    print("| Command | Sizes | Wall, s | CPU, s | MB | Tenfold: wall, s | CPU, s | MB | Ratio of wall times |")
    print("| --- " * 9 + "|")
    for row in ROWS:
        if chosen and row.line.split()[0] not in chosen:
            continue
        title = re.sub(r" {\w+}", "", row.line)
        try:
            has_data = REFERENCES.is_dir() or not re.search("{network}|{polytope}", row.line)
            figures = time_row(row, scales) if has_data else "skipped, without the reference data"
        except subprocess.CalledProcessError as error:
            failed.append(f"{title}: {error.stderr.strip()}")
            figures = "failed"
        print(f"| `{title}` | {row.sizes} | {figures} |", flush=True)
    if failed:
        raise SystemExit("\n".join(failed))


SECTIONS = {"commands": commands}

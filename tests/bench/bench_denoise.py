"""The denoisers and the communication test as whole commands, at the usual size and ten times that."""

import csv
import io
import os
import time
from pathlib import Path

import numpy as np

from harness import measure, run

REFERENCES = Path("../shared/data")
GENES = [f"G{gene}" for gene in range(100, 20000, 400)]


def read_matrix(path):
    import pandas

    return pandas.read_csv(path, index_col=0, sep="\t" if ".tsv" in str(path) else ",")


def time_peer_magic(values, columns):
    """The same steps on scikit-learn and SciPy, which the authors' package calls too. Reading is not counted.
    Returns the seconds and the smoothed values."""
    from scipy import sparse
    from sklearn.decomposition import PCA, TruncatedSVD
    from sklearn.neighbors import NearestNeighbors

    start = time.perf_counter()
    points = (TruncatedSVD(100) if sparse.issparse(values) else PCA(100, svd_solver="randomized")).fit_transform(values)
    distances, cells = NearestNeighbors(n_neighbors=16).fit(points).kneighbors(points)
    affinities = np.exp(-distances / np.maximum(distances[:, 5:6], 2.2e-16))
    kernel = sparse.csr_matrix((affinities.ravel(), cells.ravel(), np.arange(0, cells.size + 1, 16)), (len(cells),) * 2)
    kernel = kernel + kernel.T
    walk = sparse.diags(1 / np.asarray(kernel.sum(axis=1)).ravel()) @ kernel
    smoothed = walk @ (walk @ (walk @ sparse.csr_matrix(values[:, columns]).toarray()))
    return time.perf_counter() - start, smoothed


def report(title, ours, peer=None):
    beside = f"; scikit-learn {peer:.2f} s, {peer / ours[0]:.1f} times ours" if peer else ""
    print(f"{title}: {ours[0]:.2f} s, {ours[1]:.0f} MB{beside}", flush=True)


def make_cells(folder, n_cells):
    path = Path(folder) / f"denoise-{n_cells}.h5ad"
    if not path.exists():
        run("tests/bench/make-cells", path, n_cells, 20000)
    return path


def bench_magic(folder):
    import anndata
    import pandas
    import sklearn.decomposition  # Loaded before any clock starts.
    import sklearn.neighbors
    from scipy import sparse
    from sklearn.preprocessing import normalize

    patient = REFERENCES / "single-cell/scmfa/serine/P4N/expression.csv.gz"
    if patient.exists():
        # A case this small is much reading and printing, which our time includes.
        ours, start = measure("denoise", patient), time.perf_counter()
        table = read_matrix(patient)
        steps, smoothed = time_peer_magic(table.to_numpy().T, slice(None))
        pandas.DataFrame(smoothed.T, table.index, table.columns).to_csv(os.devnull, float_format="%.9g")
        report("MAGIC, 5,886 cells by 114 genes, from file to table (target 1 s)", ours, time.perf_counter() - start)
        report("  beside the peer's arithmetic alone", ours, steps)
    for n_cells in 6000, 60000:
        path = make_cells(folder, n_cells)
        ours = measure("denoise", path, "--genes", ",".join(GENES))
        cells = anndata.read_h5ad(path)
        logged = (1e4 * normalize(sparse.csr_matrix(cells.X), "l1")).log1p()
        report(f"MAGIC, {n_cells:,} cells by 20,000 genes, for {len(GENES)}", ours,
               time_peer_magic(logged, cells.var_names.get_indexer(GENES))[0])


def bench_denoisers(folder):
    cortex = REFERENCES / "constraint-based/denoising"
    if cortex.exists():
        published = read_matrix(cortex / "cortex.saver.tsv.gz")
        printed = run("fluxtwin-cli", "denoise", cortex / "cortex.counts.tsv.gz", "--method", "saver", "--genes",
                      ",".join(published.index))
        ours = read_matrix(io.StringIO(printed.stdout))
        print(f"SAVER against the authors' output: median r {ours.corrwith(published, axis=1).median():.3f} (target 0.97)")
    for method in "enhance", "saver":
        for n_cells in 6000, 60000:
            report(f"{method.upper()}, {n_cells:,} cells by 20,000 genes, for {len(GENES)}",
                   measure("denoise", make_cells(folder, n_cells), "--method", method, "--genes", ",".join(GENES)))


def write_tables(folder):
    """Random tables of the size of MEBOCOST's: 1,200 metabolites, and 400 sensors of 120 of them."""
    rng = np.random.default_rng(1)
    genes = [f"G{gene}" for gene in rng.choice(np.arange(100, 20000), 2100, replace=False)]
    paths = Path(folder) / "enzymes.csv", Path(folder) / "sensors.csv"
    with open(paths[0], "w", newline="") as enzymes, open(paths[1], "w", newline="") as sensors:
        csv.writer(enzymes).writerows([("metabolite", "gene", "direction")] + [
            (f"M{i}", "; ".join(rng.choice(genes[:1800], 4)), side) for i in range(1200) for side in ("product", "substrate")])
        csv.writer(sensors).writerows([("metabolite", "gene")] + [(f"M{i % 120}", genes[1800 + i % 300]) for i in range(400)])
    return "--enzymes", paths[0], "--sensors", paths[1]


def bench_communication(folder):
    tables = write_tables(folder)
    for command in "communicate", "accumulate":
        for n_cells in 6000, 60000:
            report(f"{command}, {n_cells:,} cells of 12 types, 400 sensors", measure(command, make_cells(folder, n_cells), *tables))


SECTIONS = {"magic": bench_magic, "denoisers": bench_denoisers, "communication": bench_communication}

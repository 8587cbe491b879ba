"""From single cells' files to clusters and a map, beside Scanpy and umap-learn."""

import io
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from harness import BUILD, run

N_GENES = 20000


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} s of CPU) and {self.megabytes:.0f} MB"


def time_process(*command):
    done = subprocess.run(["/usr/bin/time", "-f", "%e %U %S %M", *command], check=True, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True)
    seconds, user, system, kilobytes = map(float, done.stderr.split()[-4:])
    return Cost(seconds, user + system, kilobytes / 1024)


def read_table(*arguments):
    import pandas as pd

    return pd.read_csv(io.StringIO(run("fluxtwin-cli", *arguments).stdout))


def plant(path, n_cells, shares, n_samples, batch_sd, seed):
    """Negative binomial counts that owe nothing to Fluxtwin's simulator. The last type is in the first sample only."""
    import anndata
    from scipy import sparse

    rng = np.random.default_rng(seed)
    n_genes = 4000
    types = rng.choice(len(shares), n_cells, p=np.divide(shares, sum(shares)))
    samples = np.where(types == len(shares) - 1, 0, rng.integers(n_samples, size=n_cells))
    raised = np.where(rng.random((len(shares), n_genes)) < 0.03, rng.uniform(2, 6, (len(shares), n_genes)), 1)
    means = rng.lognormal(0, 1.2, n_genes) * raised[types] * rng.lognormal(0, batch_sd, (n_samples, n_genes))[samples]
    means *= rng.lognormal(np.log(4000), 0.35, (n_cells, 1)) / means.sum(axis=1, keepdims=True)
    data = anndata.AnnData(sparse.csr_matrix(rng.poisson(rng.gamma(4, means / 4)).astype(np.float32)))
    data.obs_names = [f"c{i}" for i in range(n_cells)]
    data.var_names = [f"G{i}" for i in range(n_genes)]
    data.obs["sample"] = [f"S{i}" for i in samples]
    data.obs["cell_type"] = [f"T{i}" for i in types]
    data.write_h5ad(path)


def export(source, folder):
    import anndata

    run("fluxtwin-cli", "cells", source, "--export", folder / "mapped.h5ad")
    return anndata.read_h5ad(folder / "mapped.h5ad")


def planted_types(folder):
    import umap
    from sklearn.manifold import trustworthiness
    from sklearn.metrics import adjusted_rand_score

    print("Planted types with a batch effect (targets: ARI 0.95; trustworthiness within 0.02 of umap-learn's)")
    cases = [(2000, [1] * 5, 2, 0.3), (5000, [10, 5, 1], 3, 0.3), (10500, range(12, 0, -1), 4, 0.2)]
    for seed, (n_cells, shares, n_samples, batch_sd) in enumerate(cases):
        plant(folder / "planted.h5ad", n_cells, shares, n_samples, batch_sd, seed)
        data = export(folder / "planted.h5ad", folder)
        apart = read_table("cells", folder / "planted.h5ad", "--no-harmony")
        points = data.obsm["X_pca"]
        ours, peer = (trustworthiness(points, places, n_neighbors=15)
                      for places in (data.obsm["X_umap"], umap.UMAP().fit_transform(points)))
        print(f"  {n_cells} cells, {len(shares)} types, {n_samples} samples: "
              f"ARI {adjusted_rand_score(data.obs['type'], data.obs['cluster']):.3f} "
              f"({adjusted_rand_score(data.obs['type'], apart['cluster']):.3f} without Harmony); "
              f"trustworthiness {ours:.3f}, umap-learn {peer:.3f}")


def agreement(folder):
    import scanpy as sc

    import scanpy_peer

    print("Each step beside Scanpy's")
    source = folder / "planted.h5ad"
    plant(source, 3000, [4, 3, 2, 1], 1, 0, seed=7)
    data = export(source, folder)
    data.X = data.X.astype(np.float32)
    sc.pp.filter_genes(data, min_cells=3)
    variable = scanpy_peer.reduce(data)
    genes = read_table("cells", source, "--table", "genes")["gene"]
    variances = read_table("cells", source, "--table", "components")["variance"]
    print(f"  {genes.isin(variable.var_names).sum()} of {len(genes)} variable genes shared; components' variances "
          f"within {np.abs(variances / variable.uns['pca']['variance'] - 1).max():.1e}")

    sc.tl.rank_genes_groups(data, "type", method="wilcoxon")
    both = read_table("markers", source, "--by", "type").merge(
        sc.get.rank_genes_groups_df(data, None), left_on=["group", "gene"], right_on=["group", "names"])
    print(f"  {len(both)} markers: scores within {(both['score'] - both['scores']).abs().max():.1e}, "
          f"log2 fold changes within {(both['log2_fold_change'] - both['logfoldchanges']).abs().max():.1e}")

    members = list(both["gene"][:25])
    (folder / "sets.gmt").write_text("\t".join(["first", "", *members]))
    ours = read_table("scores", source, "--gene-sets", folder / "sets.gmt")["first"].to_numpy()
    draws = [sc.tl.score_genes(data, members, random_state=seed, copy=True).obs["score"].to_numpy() for seed in range(2)]
    print(f"  set scores differ by {np.abs(ours - draws[0]).mean():.3f} on average, and two of Scanpy's draws by "
          f"{np.abs(draws[1] - draws[0]).mean():.3f}")


def beside_scanpy(folder):
    print("30,000 cells from four 10x folders to clusters and UMAP (targets: 6 times as fast, in half the memory)")
    run("tests/bench/make-cells", folder / "cells", 30000, N_GENES, 4)
    samples = sorted((folder / "cells").glob("S*"))
    ours = time_process(BUILD / "fluxtwin-cli", "cells", *samples)
    peer = time_process(sys.executable, Path(__file__).with_name("scanpy_peer.py"), *samples)
    print(f"  {ours}, Scanpy {peer}: {peer.seconds / ours.seconds:.1f} times as fast, "
          f"in {ours.megabytes / peer.megabytes:.2f} of the memory")


def growth(folder):
    import h5py
    from sklearn.metrics import adjusted_rand_score

    print("130,000 cells by 20,000 genes from h5ad (targets: 180 s, 6 GB, 15 times the time of 13,000; recall 0.95)")
    source, mapped = folder / "cells.h5ad", folder / "mapped.h5ad"
    times = []
    for n_cells in (13000, 130000):
        run("tests/bench/make-cells", source, n_cells, N_GENES, 8)
        cost = time_process(BUILD / "fluxtwin-cli", "cells", source)
        times.append(cost.seconds)
        run("fluxtwin-cli", "cells", source, "--export", mapped)
        with h5py.File(mapped) as file:
            rand = adjusted_rand_score(file["obs/type/codes"][:], file["obs/cluster/codes"][:])
            file["obsm/X_pca"][:].astype(np.float32).tofile(folder / "points")
        recall = float(run("tests/bench/bench-neighbours", folder / "points", 35).stdout.split()[1])
        print(f"  {n_cells} cells: {cost}; ARI {rand:.3f}, recall {recall:.3f}")
    print(f"  time grows {times[1] / times[0]:.1f}-fold")


SECTIONS = {"cells-planted": planted_types, "cells-agreement": agreement, "cells-scanpy": beside_scanpy,
            "cells-growth": growth}

"""Scanpy's steps from 10x folders to clusters and a UMAP: scanpy_peer.py FOLDER...

It neither scores doublets nor runs Harmony, which conda-forge lacks, so it does less than Fluxtwin.
"""

import sys

import anndata
import scanpy as sc


def reduce(data):
    """Log-normalises the counts in place, and returns the variable genes with their principal components."""
    sc.pp.normalize_total(data, target_sum=1e4)
    sc.pp.log1p(data)
    sc.pp.highly_variable_genes(data, n_top_genes=2000)
    variable = data[:, data.var.highly_variable].copy()
    sc.pp.scale(variable, max_value=10)
    sc.pp.pca(variable, n_comps=35)
    return variable


def main(folders):
    data = anndata.concat([sc.read_10x_mtx(folder) for folder in folders], label="sample", index_unique="-")
    data.var["mt"] = data.var_names.str.startswith("MT-")
    data.var["ribo"] = data.var_names.str.startswith(("RPS", "RPL"))
    sc.pp.calculate_qc_metrics(data, qc_vars=["mt", "ribo"], percent_top=None, log1p=False, inplace=True)
    cells = data.obs
    data = data[cells.n_genes_by_counts.between(500, 10000) & cells.total_counts.between(1000, 100000)
                & (cells.pct_counts_mt <= 12) & (cells.pct_counts_ribo <= 50)].copy()
    sc.pp.filter_genes(data, min_cells=3)
    data = reduce(data)
    sc.pp.neighbors(data, n_neighbors=15)
    sc.tl.leiden(data, resolution=0.5, flavor="igraph", n_iterations=2)
    sc.tl.umap(data)
    data.obs[["sample", "leiden"]].join(data.obsm.to_df()[["X_umap1", "X_umap2"]]).to_csv(sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1:])

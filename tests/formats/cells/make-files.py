"""Writes the made-up HDF5 files beside it, with anndata and h5py. All hold the counts of COUNTS, or must be refused."""

import anndata
import h5py
import numpy as np
import pandas as pd
from scipy import sparse

COUNTS = np.array([[1, 0, 2, 0], [0, 3, 0, 0], [4, 0, 5, 6]], dtype="float32")
CELLS = ["c1", "c2", "c3"]
SYMBOLS = ["PHGDH", "PSAT1", "PSPH", "MT-CO1"]
IDS = ["ENSG00000092621.13", "ENSG00000135069", "ENSG00000146733", "ENSG00000198804"]
anndata.settings.allow_write_nullable_strings = True


def data(x, **parts):
    obs = pd.DataFrame({"cell_type": pd.Categorical(["Neuron", None, "Glia"])}, index=CELLS)
    return anndata.AnnData(x, **{"obs": obs, "var": pd.DataFrame(index=SYMBOLS)} | parts)


rich = data(sparse.csc_matrix(COUNTS.astype("float64")), var=pd.DataFrame({"feature_name": SYMBOLS}, index=IDS),
            obsm={"X_umap": np.arange(6.0).reshape(3, 2), "X_pca": np.ones((3, 5)), "spatial": np.ones((3, 2), "int64")})
rich.obs["sample"] = ["P1", "P1", "P2"]
rich.obs["age"] = pd.array([3, None, 5], dtype="Int64")
rich.obs["alive"] = pd.array([True, False, None], dtype="boolean")
rich.write("csc.h5ad", compression="gzip")

scaled = data(COUNTS[:, :2] - 1, var=pd.DataFrame(index=SYMBOLS[:2]))
scaled.raw = data(COUNTS, var=pd.DataFrame(index=IDS))
scaled.write("raw.h5ad", compression="lzf")

with h5py.File("oldest.h5ad", "w") as file:
    file["X"] = COUNTS
    file["obs"] = np.array(list(zip(CELLS, [1, -1, 0])), dtype=[("index", "S2"), ("cell_type", "i1")])
    file["var"] = np.array([(s,) for s in SYMBOLS], dtype=[("index", "S6")])
    file["uns/cell_type_categories"] = np.array(["Glia", "Neuron"], dtype="S")
    file["obsm"] = np.array([([2 * i, 2 * i + 1],) for i in range(3)], dtype=[("X_umap", "f8", 2)])


def tenx(name, change=None):
    matrix = sparse.csr_matrix(np.hstack([np.full((3, 1), 9), COUNTS]))
    with h5py.File(name, "w") as file:
        group = file.create_group("matrix")
        for key, values in {"data": matrix.data.astype("int32"), "indices": matrix.indices.astype("int64")}.items():
            group.create_dataset(key, data=values, chunks=(4,), compression="gzip", shuffle=True)
        group["indptr"] = matrix.indptr
        group["shape"] = [5, 3]
        group["barcodes"] = np.array(CELLS, dtype="S")
        group["features/name"] = np.array(["CD3"] + SYMBOLS, dtype="S")
        group["features/id"] = np.array(["CD3"] + IDS, dtype="S")
        group["features/feature_type"] = np.array(["Antibody Capture"] + 4 * ["Gene Expression"], dtype="S")
        if change:
            del group["data"]
            change(group)


def virtual(group):
    layout = h5py.VirtualLayout((9,), "int32")
    layout[:] = h5py.VirtualSource("tenx.h5", "matrix/data", (9,))
    group.create_virtual_dataset("data", layout)


tenx("tenx.h5")
tenx("linked.h5", lambda group: group.update(data=h5py.ExternalLink("tenx.h5", "matrix/data")))
tenx("external.h5", lambda group: group.create_dataset("data", (9,), "uint8", external=[("tenx.h5", 0, 9)]))
tenx("virtual.h5", virtual)
tenx("hollow.h5", lambda group: group.create_dataset("data", (10**8,), "int32", chunks=(1000,)))
tenx("crumbled.h5", lambda group: group.create_dataset("data", (10**6,), "int32", chunks=(1,)))

with h5py.File("swollen.h5ad", "w") as file:
    columns = {"X": np.ones((10000, 1), "int8"), "var/_index": np.array(["PHGDH"], "S"),
               "obs/_index": np.arange(10000, dtype="int16"), "obs/note/codes": np.zeros(10000, "int8"),
               "obs/note/categories": np.array([60000 * "a"], "S")}
    for key, values in columns.items():
        file.create_dataset(key, data=values, compression="gzip", shuffle=True)

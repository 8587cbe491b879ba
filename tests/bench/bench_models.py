"""Loading genome-scale models from gzipped SBML, beside COBRApy, in processor seconds on one core."""

import time
from pathlib import Path

from harness import run

MODELS = Path("../shared/data/constraint-based/models")
N_RUNS = 3


def models(_folder):
    import cobra

    print("Loading a model, in processor seconds. Neither time includes starting the program.")
    for name in "iJO1366", "RECON1", "Recon3D":
        path = MODELS / f"{name}.xml.gz"
        if not path.exists():
            print(f"  {name}: skipped, as the reference data are not installed")
            continue
        runs = sorted(tuple(map(float, run("tests/bench/bench-models", path).stdout.split())) for _ in range(N_RUNS))
        loading, saving, reducing, n_modules, n_balances = runs[N_RUNS // 2]
        start = time.process_time()
        cobra.io.read_sbml_model(path)
        theirs = time.process_time() - start
        print(f"  {name}: Fluxtwin {loading:.3f}, COBRApy {theirs:.2f}, {theirs / loading:.1f} times as fast. "
              f"Saving and reading back {saving:.3f}. "
              f"Reducing to {n_modules:.0f} modules and {n_balances:.0f} balances {reducing:.3f}.")


SECTIONS = {"models": models}

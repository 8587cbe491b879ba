"""Linear programs on genome-scale models, on one core, beside COBRApy with GLPK and beside HiGHS.

Ours is the processor time of the whole command, from start-up to the printed table. A peer's covers only its solving.
FT_BENCH_SMALL=1 takes small cases, to try the script.
"""

import csv
import gzip
import io
import os
import resource
import time
from collections import Counter
from pathlib import Path

import numpy as np

from harness import run

DATA = Path("../shared/data/constraint-based")
IS_SMALL = bool(os.environ.get("FT_BENCH_SMALL"))
CELL_SETS = (("lung", "ENGRO2_ensg", "ATPM"), ("breast", "ENGRO2_genesymbol", "Biomass"))
N_COBRAPY_CELLS = 10 if IS_SMALL else 150


def model_path(name):
    return DATA / "models" / f"{name}.xml.gz"


def read_reference(name):
    with gzip.open(DATA / f"{name}.tsv.gz", "rt") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def command(*arguments):
    """The rows that a command prints, and its processor time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    text = run("fluxtwin-cli", *arguments, "--threads", 1).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return list(csv.DictReader(io.StringIO(text))), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def timed(function):
    start = time.process_time()
    return function(), time.process_time() - start


def load_peer(name):
    import cobra

    model = cobra.io.read_sbml_model(str(model_path(name)))
    model.solver = "glpk"
    return model


def range_error(name, rows, fraction):
    """The largest error, in units of the tolerance."""
    found = {row["reaction"]: row for row in rows}
    pairs = [(float(found[row["reaction"]][end]), float(row[f"{end[:3]}_f{fraction}"]))
             for row in read_reference(f"expected/{name}.reactions") for end in ("minimum", "maximum")]
    return max(abs(ours - expected) / (1e-5 + 1e-6 * abs(expected)) for ours, expected in pairs)


def variability(folder):
    from cobra.flux_analysis import flux_variability_analysis

    cases = (("e_coli_core", 0, 1),) if IS_SMALL else (("iJO1366", 0, 25), ("iJO1366", 0.9, 25), ("RECON1", 0, 15))
    for name, fraction, target in cases:
        rows, ours = command("fva", model_path(name), "--fraction", fraction)
        model = load_peer(name)
        _, peer = timed(lambda: flux_variability_analysis(model, fraction_of_optimum=fraction, processes=1))
        print(f"FVA of {name} at {fraction}: {ours:.2f} s, COBRApy {peer:.1f} s, {peer / ours:.1f} times "
              f"(target {target}); worst error {range_error(name, rows, fraction):.2g} of the tolerance")


def cell_bounds(model, scores, epsilon):
    """Lower and upper bounds, with a row per cell, as the published method sets them."""
    ranges = {row["reaction"]: (float(row["minimum"]), float(row["maximum"]))
              for row in read_reference("single-cell/ENGRO2.published_fva")}
    bounds = np.array([reaction.bounds for reaction in model.reactions], dtype=float)
    lower, upper = (np.tile(bounds[:, side], (len(scores[0]) - 1, 1)) for side in (0, 1))
    for row in scores:
        name, *values = row.values()
        share = np.array(values, dtype=float)
        share /= share.max() or 1.0
        least, most = ranges[name]
        if least != 0:
            lower[:, model.reactions.index(name)] = -epsilon + (least + epsilon) * share
        if most != 0:
            upper[:, model.reactions.index(name)] = epsilon + (most - epsilon) * share
    return lower, upper


def solve_with_cobrapy(model, scored, lower, upper):
    for low, high in zip(lower, upper):
        for index in scored:
            model.reactions[index].bounds = low[index], high[index]
        model.slim_optimize()


def new_highs(model, objective):
    import highspy

    solver = highspy.Highs()
    for option, value in (("output_flag", False), ("threads", 1), ("primal_feasibility_tolerance", 1e-9)):
        solver.setOptionValue(option, value)
    for reaction in model.reactions:
        solver.addVar(*reaction.bounds)
    for metabolite in model.metabolites:
        terms = sorted((model.reactions.index(each), each.metabolites[metabolite]) for each in metabolite.reactions)
        solver.addRow(0, 0, len(terms), np.array([index for index, _ in terms], dtype=np.int32),
                      np.array([value for _, value in terms], dtype=float))
    solver.changeColCost(model.reactions.index(objective), -1.0)
    return solver


def solve_with_highs(solver, lower, upper):
    columns = np.arange(lower.shape[1], dtype=np.int32)
    for low, high in zip(lower, upper):
        solver.changeColsBounds(len(columns), columns, low, high)
        solver.run()


def cells(folder):
    print("Optima a second. Targets: 15 times COBRApy reusing one model, and twice warm-started HiGHS.")
    for name, model_name, objective in CELL_SETS:
        model = load_peer(model_name)
        expected = read_reference(f"single-cell/{name}.cells")
        for kind in ("magic", "raw", "enhance", "saver"):
            epsilon, column = (0.01, "epsilon_recomputed") if kind == "raw" else (0.0, f"{kind}_recomputed")
            rows, seconds = command("cell-fba", model_path(model_name), DATA / f"single-cell/{name}.{kind}.ras.tsv.gz",
                                    "--ras", "--objective", objective, "--epsilon", epsilon)
            found = {row["cell"]: float(row["objective"]) for row in rows}
            error = max(abs(found[row["cell"]] - float(row[column])) / (1e-6 + 1e-5 * float(row[column]))
                        for row in expected)
            scores = read_reference(f"single-cell/{name}.{kind}.ras")
            lower, upper = cell_bounds(model, scores, epsilon)
            solver = new_highs(model, objective)
            highs = len(lower) / timed(lambda: solve_with_highs(solver, lower, upper))[1]
            looped = model.copy()
            looped.objective = objective
            scored = [model.reactions.index(row["reaction"]) for row in scores]
            cobrapy = N_COBRAPY_CELLS / timed(
                lambda: solve_with_cobrapy(looped, scored, lower[:N_COBRAPY_CELLS], upper[:N_COBRAPY_CELLS]))[1]
            ours = len(rows) / seconds
            print(f"{name} {kind}: {ours:.0f}; COBRApy {cobrapy:.0f}, {ours / cobrapy:.1f} times; HiGHS {highs:.0f}, "
                  f"{ours / highs:.1f} times; worst error {error:.2g} of the tolerance")


def corda(folder):
    cases = (("ENGRO2", "ENGRO2_ensg", (), 1),
             ("RECON1", "RECON1", ("--gene-ids", DATA / "corda/RECON1.gene_ids.tsv.gz"), 60))
    for name, model, flags, target in cases[:1] if IS_SMALL else cases:
        rows, seconds = command("corda", model_path(model), DATA / "corda/hpa_cell_lines.expression.tsv.gz",
                                "--column", "MCF7", *flags)
        found = {row["reaction"]: row for row in rows}
        n_different = sum(found[row["reaction"]][side] != row[f"corda2_{side}"]
                          for row in read_reference(f"corda/{name}.MCF7") for side in ("forward", "backward"))
        n_kept = sum("1" in (row["forward"], row["backward"]) for row in rows)
        print(f"CORDA2 of {name}: {seconds:.2f} s (target {target}); {n_kept} reactions, "
              f"{n_different} directions differ from the reference")


def count_wrong_knockouts(name, kind, rows):
    found = {row["knockout"]: float(row["objective"] or "nan") for row in rows}
    return sum(not np.isclose(found[row[kind[:-1]]], float(row["ko_objective"].replace("infeasible", "nan")),
                              rtol=1e-6, atol=1e-6, equal_nan=True)
               for row in read_reference(f"expected/{name}.{kind}"))


def check_model(name, has_knockouts):
    fluxes, seconds = command("fba", model_path(name), "--parsimonious")
    print(f"{name}: optimum {fluxes[0]['flux']}, least total {sum(abs(float(row['flux'])) for row in fluxes[1:]):.9g} "
          f"({seconds:.2f} s)")
    for fraction in (0, 0.9) if "min_f0.9" in read_reference(f"expected/{name}.reactions")[0] else (0,):
        rows, seconds = command("fva", model_path(name), "--fraction", fraction)
        print(f"  FVA at {fraction}: {range_error(name, rows, fraction):.2g} of the tolerance ({seconds:.2f} s)")
    if name != "Recon3D":
        print(f"  {len(command('fva', model_path(name), '--table', 'blocked')[0])} blocked")
    for kind in ("reactions", "genes") if has_knockouts else ():
        rows, seconds = command("knockout", model_path(name), "--of", kind)
        effects = Counter(row["effect"] for row in rows)
        print(f"  {effects['essential'] + effects['infeasible']} essential {kind}, "
              f"{count_wrong_knockouts(name, kind, rows)} optima wrong ({seconds:.2f} s)")


def check_lung_groups():
    rows, seconds = command("cell-fba", model_path("ENGRO2_ensg"), DATA / "single-cell/lung.magic.ras.tsv.gz", "--ras",
                            "--objective", "ATPM", "--epsilon", 0, "--table", "fluxes")
    known = {row["cell"]: row["group"] for row in read_reference("single-cell/lung.cells")}
    groups = np.array([known[cell] for cell in list(rows[0])[1:]])
    fluxes = np.array([list(row.values())[1:] for row in rows], dtype=float).T
    fluxes = fluxes[:, fluxes.std(axis=0) > 1e-9]
    left, sizes, _ = np.linalg.svd((fluxes - fluxes.mean(axis=0)) / fluxes.std(axis=0), full_matrices=False)
    points = left[:, :10] * sizes[:10]
    nearest = np.linalg.norm(points[:, None] - points[None], axis=2).argsort(axis=1)[:, 1:11]
    print(f"Lung fluxes ({seconds:.2f} s): {(groups[nearest] == groups[:, None]).mean():.3f} of neighbours are in "
          "the cell's own group (published fluxes: 0.902)")


def check_growth_and_cycle():
    from scipy.stats import spearmanr

    known = {row["cell"]: row for row in read_reference("single-cell/breast.cells")}
    for kind, epsilon, expected in (("magic", 0, "0.463, 0.475"), ("raw", 0.01, "0.145, 0.151")):
        rows, _ = command("cell-fba", model_path("ENGRO2_genesymbol"), DATA / f"single-cell/breast.{kind}.ras.tsv.gz",
                          "--ras", "--epsilon", epsilon)
        growth = [float(row["objective"]) for row in rows]
        found = [spearmanr(growth, [float(known[row["cell"]][score]) for row in rows])[0]
                 for score in ("S_score", "G2M_score")]
        print(f"Breast {kind}: growth against the S and G2M scores {found[0]:.3f}, {found[1]:.3f} ({expected})")


def references(folder):
    for name in ("e_coli_core", "ENGRO2_genesymbol", "iAB_RBC_283") + (() if IS_SMALL else ("iJO1366",)):
        check_model(name, has_knockouts=True)
    for name in () if IS_SMALL else ("iAT_PLT_636", "RECON1", "Recon3D"):
        check_model(name, has_knockouts=False)
    check_lung_groups()
    check_growth_and_cycle()


SECTIONS = {"fva": variability, "cell-fba": cells, "corda": corda, "cobra-references": references}

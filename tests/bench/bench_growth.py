"""Growth: calibration time, the coverage of its intervals, and the forest beside scikit-learn's."""

import collections
import csv
import io
import os
import subprocess
import sys

from harness import measure, run

PEER = """
import sys, time, numpy
from sklearn.ensemble import RandomForestRegressor
rows = numpy.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
known, asked = rows[rows[:, 0] == 0], rows[rows[:, 0] == 1]
start = time.process_time()
predicted = RandomForestRegressor(random_state=1).fit(known[:, 1:-2], known[:, -2:]).predict(asked[:, 1:-2])
print(time.process_time() - start, *predicted.ravel())
"""


def read_example():
    """Rows of well, hours, glucose, dose, live and dead."""
    def table(name):
        return csv.DictReader(io.StringIO(run("fluxtwin-cli", "growth", "example", "--table", name).stdout))

    wells = {row["well"]: row for row in table("wells")}
    return [[row["well"], row["hours"], wells[row["well"]]["glucose"], wells[row["well"]]["dose"], row["live"], row["dead"]]
            for row in table("curves")]


def write(path, header, rows):
    with open(path, "w", newline="") as file:
        csv.writer(file).writerows([header.split(), *rows])
    return path


def calibration(folder):
    example = read_example()
    for copies in 1, 10:
        rows = [[f"{row[0]}-{copy}", *row[1:]] for copy in range(copies) for row in example]
        path = write(folder / f"wells-{copies}.csv", "well hours glucose dose live dead", rows)
        seconds, megabytes = measure("growth", path)
        print(f"Calibrating {300 * copies} wells from a file: {seconds:.2f} s, {megabytes:.0f} MB"
              + (" (target 2 s)" if copies == 1 else ""))
    seconds, megabytes = measure("growth", folder / "wells-1.csv", "--table", "comparison")
    print(f"Comparing five models on 300 wells, 2 x 50 splits and learning curves: {seconds:.1f} s, {megabytes:.0f} MB")


def coverage(folder):
    for title, repeats, scatter, spread in [("the example's truth", 200, 0, 1),
                                            ("truths up to 5 times from it, with scatter in k_bys", 100, 0.03, 5)]:
        results = collections.defaultdict(list)
        for line in run("tests/bench/growth-trials", "coverage", repeats, scatter, spread).stdout.splitlines():
            name, *numbers = line.split()
            results[name].append([float(number) for number in numbers])
        print(f"{len(results['k_p'])} plates of 300 wells with 2% noise, from {title}:")
        for name, rows in results.items():
            held = sum(abs(value - truth) <= reach for truth, value, reach in rows) / len(rows)
            worst = max(abs(value / truth - 1) for truth, value, _ in rows)
            print(f"  {name:8} 95% intervals hold it in {held:.1%}; worst error {worst:.1%}")


def get_r2(observed, predicted):
    mean = sum(observed) / len(observed)
    return 1 - sum((a - b) ** 2 for a, b in zip(observed, predicted)) / sum((a - mean) ** 2 for a in observed)


def forest(folder):
    starts, rows = {}, []
    for well, hours, glucose, dose, live, dead in read_example():
        start = starts.setdefault(well, [live, dead])
        rows.append([int(len(starts) % 4 == 0), *start, glucose, dose, float(hours) / 24, float(live), float(dead)])
    path = write(folder / "forest.csv", "test live0 dead0 glucose dose days live dead", rows)
    peer = subprocess.run([os.environ.get("FT_PEER_PYTHON", sys.executable), "-c", PEER, path], check=True,
                          capture_output=True, text=True)
    times = []
    for name, output in ("Fluxtwin", run("tests/bench/growth-trials", "forest", path)), ("scikit-learn", peer):
        seconds, *predicted = map(float, output.stdout.split())
        r2 = sum(get_r2([row[i - 2] for row in rows if row[0]], predicted[i::2]) for i in (0, 1)) / 2
        times.append(seconds)
        print(f"Forest, 225 wells to 75, one thread, {name}: {seconds:.3f} s of CPU, R2 {r2:.4f}")
    print(f"Ratio {times[1] / times[0]:.1f} (target 3)")


SECTIONS = {"growth": calibration, "growth-coverage": coverage, "growth-forest": forest}

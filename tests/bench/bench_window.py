"""The window, under Xvfb. It has no peer: the targets are a launch within 1 s, and no stall of 100 ms."""

import os
import statistics
import subprocess

from harness import BUILD

N_LAUNCHES = 5


def run_window(folder, program, *arguments):
    environment = {"GSK_RENDERER": "cairo", "GDK_BACKEND": "x11", "GTK_A11Y": "none", "GSETTINGS_BACKEND": "memory",
                   "DBUS_SESSION_BUS_ADDRESS": "disabled:", "GIO_USE_VFS": "local", "GDK_DEBUG": "gl-disable"}
    environment |= {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "STATE")}
    command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24", BUILD / "tests/gui" / program,
               *arguments]
    return subprocess.run(command, env=os.environ | environment, check=True, capture_output=True, text=True).stdout


def print_stalls(folder, subject, program):
    print(f"{subject}: the main thread's longest stretch of CPU time (target: under 100 ms)")
    for line in run_window(folder, program).splitlines():
        if line.endswith((" ms", " samples", " reactions", " metabolites")):
            print(" ", line.removeprefix("# "))


def launch(folder):
    print(f"From launch to the first frame: the main thread's CPU time, median of {N_LAUNCHES} (target: under 1 s)")
    for arguments in ([], ["--example", "serine"]):
        median = statistics.median(float(run_window(folder, "bench-launch", *arguments)) for _ in range(N_LAUNCHES))
        print(f"  {' '.join(['fluxtwin', *arguments])}: {median:.0f} ms")


def tracing_pages(folder):
    print_stalls(folder, "The tracing pages", "bench-tracing")
    print_stalls(folder, "The Samples page with replicates", "bench-samples")


def cells_page(folder):
    print_stalls(folder, "130,000 cells", "bench-cells-page")


def other_pages(folder):
    print_stalls(folder, "Cells to Growth, on the examples and then on 36,000 cells and 3,000 wells", "bench-pages")


SECTIONS = {"launch": launch, "tracing-pages": tracing_pages, "cells-page": cells_page, "other-pages": other_pages}

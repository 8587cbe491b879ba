"""The Cells page with 130,000 cells. It has no peer: the target is that the window never stalls for 100 ms."""

import os
import subprocess

from harness import BUILD


def cells_page(folder):
    environment = {"GSK_RENDERER": "cairo", "GDK_BACKEND": "x11", "GTK_A11Y": "none", "GSETTINGS_BACKEND": "memory",
                   "DBUS_SESSION_BUS_ADDRESS": "disabled:", "GIO_USE_VFS": "local", "GDK_DEBUG": "gl-disable"}
    command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24",
               BUILD / "tests/gui/bench-cells-page"]
    done = subprocess.run(command, env=os.environ | environment, check=True, capture_output=True, text=True)
    print("130,000 cells: the main thread's longest stretch of CPU time (target: under 100 ms)")
    for line in done.stdout.splitlines():
        if line.endswith(" ms"):
            print(" ", line.removeprefix("# "))


SECTIONS = {"cells-page": cells_page}

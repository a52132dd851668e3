"""Install what is needed and run all the tests:  python scripts/test.py [pytest's flags]"""

import os
import sys

from bootstrap import ROOT, run

# One process more than there are cores, since many tests wait. tests/spread.py makes the groups.
ON_EVERY_CORE = [f"--numprocesses={(os.cpu_count() or 1) + 1}", "--dist=loadgroup"]

if __name__ == "__main__":
    os.chdir(ROOT)
    run("requirements-test.txt", ["-m", "pytest", "--all", *ON_EVERY_CORE, *sys.argv[1:]])

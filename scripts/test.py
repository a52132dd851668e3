"""Install what is needed and run all the tests:  python scripts/test.py [pytest's flags]"""

import os
import sys

from bootstrap import ROOT, run

# tests/spread.py makes the groups.
ON_EVERY_CORE = ["--numprocesses=auto", "--dist=loadgroup"]

if __name__ == "__main__":
    os.chdir(ROOT)
    run("requirements-test.txt", ["-m", "pytest", "--all", *ON_EVERY_CORE, *sys.argv[1:]])

"""Install what is needed and run all the tests:  python scripts/test.py [pytest's flags]"""

import os
import sys

from bootstrap import ROOT, run

# The tests of a file stay together, since some share a fixture that is slow to make.
ON_EVERY_CORE = ["--numprocesses=auto", "--dist=loadfile"]

if __name__ == "__main__":
    os.chdir(ROOT)
    run("requirements-test.txt", ["-m", "pytest", "--all", *ON_EVERY_CORE, *sys.argv[1:]])

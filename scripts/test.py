"""Install what is needed and run the tests:  python scripts/test.py [pytest's flags]"""

import os
import sys

from bootstrap import ROOT, run

if __name__ == "__main__":
    os.chdir(ROOT)
    run("requirements-test.txt", ["-m", "pytest", *sys.argv[1:]])

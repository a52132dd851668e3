"""Install what is needed and grade:  python scripts/grade.py PATH... [flags]"""

import sys

from bootstrap import run

if __name__ == "__main__":
    run("requirements-run.txt", ["-m", "gumdrop.grade", *sys.argv[1:]])

"""Runs a student's own program, for `python scripts/play.py FILE.py`. Internal."""

import os
import runpy
import sys
import traceback
from pathlib import Path

from bootstrap import ROOT, prepare, stop, with_our_packages


def main(name: str, arguments: list[str]) -> None:
    """Run it in this very process and in its own folder, as IDLE and Thonny would."""
    path = Path(name).resolve()
    if not path.is_file():
        near = sorted(each.name for each in path.parent.glob("game_*.py"))
        stop(f"There is no file {path}." + (f" Did you mean {near[0]}?" if near else ""))
    prepare("requirements-run.txt")
    others = [folder for folder in sys.path if Path(folder).resolve() != ROOT / "scripts"]
    # Their folder comes first, so that their own copy of either library wins.
    sys.path[:] = [str(path.parent), *with_our_packages(others, ROOT)]
    sys.argv[:] = [str(path), *arguments]
    os.chdir(path.parent)
    try:
        runpy.run_path(str(path), run_name="__main__")
    except Exception as error:
        theirs = error.__traceback__
        while theirs and theirs.tb_frame.f_code.co_filename != str(path):
            theirs = theirs.tb_next
        traceback.print_exception(type(error), error, theirs)
        sys.exit(1)

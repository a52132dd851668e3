"""Builds the zip that Gradescope takes. It holds the grader and the graphics library themselves."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from gumdrop.classroom.reports import archives
from gumdrop.marking.running.libraries import OUR_WRAPPER

_PARTS = ["*.py", "marking/**/*.py", "classroom/**/*.py", "grade/**/*.py"]
_RUBRIC = "course/rubric.ini"

_SETUP = """\
#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. cs1graphics needs Tk and Pillow.
set -euo pipefail
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-tk python3-pil python3-pil.imagetk
python3 -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Choose Ubuntu 22.04 or newer.")'
"""

_RUN = """\
#!/usr/bin/env bash
# Gradescope runs this for each submission, in /autograder, with the zip unpacked in source/.
[ -d source/gumdrop ] || cd "$(dirname "$0")"
[ -d source/gumdrop ] || cd ..
mkdir -p results submission
chmod go-rwx source results submission  # the game runs as another user, on a copy
echo '{{"score": 0, "output": "The grader could not start. Tell your instructor."}}' \\
    > results/results.json
PYTHONPATH="$PWD/source" python3 -m gumdrop.grade submission \\
    --gradescope results/results.json --library source/library {flags}
exit 0  # a game with mistakes is no failure of the autograder's
"""


def build(library: Path | None, rubric: Path | None, flags: Sequence[str]) -> bytes:
    if rubric:
        flags = [*flags, "--rubric", f"source/{_RUBRIC}"]
    scripts = {
        "setup.sh": _SETUP.encode(),
        "run_autograder": _RUN.format(flags=shlex.join(flags)).encode(),
    }
    files = {**scripts, OUR_WRAPPER.name: OUR_WRAPPER.read_bytes(), **archives.our_source(_PARTS)}
    if rubric:
        files[_RUBRIC] = rubric.read_bytes()
    for name, content in archives.graphics_libraries(library).items():
        files[f"library/{name}"] = content
    return archives.zipped(files, programs=scripts)

"""Builds the zip that Gradescope takes. It holds the grader and the graphics library themselves."""

import io
import shlex
import time
import zipfile
from collections.abc import Sequence
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.intake.libraries import has_cs1graphics, library_files
from gumdrop.marking.running.libraries import OUR_WRAPPER

_PACKAGE = Path(__file__).resolve().parents[2]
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
    files = {
        "setup.sh": _SETUP.encode(),
        "run_autograder": _RUN.format(flags=shlex.join(flags)).encode(),
    }
    if rubric:
        files[_RUBRIC] = rubric.read_bytes()
    for path in [OUR_WRAPPER, *sorted(path for part in _PARTS for path in _PACKAGE.glob(part))]:
        files[path.relative_to(_PACKAGE.parent).as_posix()] = path.read_bytes()
    libraries = library_files(library)
    if not has_cs1graphics(libraries):
        raise UserError("cs1graphics is not installed: pip install -r requirements.txt")
    files.update({f"library/{name}": data for name, data in libraries.items()})

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.create_system = 3  # Unix, or a zip made on Windows would lose the modes
            entry.external_attr = (0o100644 if "/" in name else 0o100755) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()

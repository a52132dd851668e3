"""Open this file in IDLE or Thonny and run it, once. Your own games then run there too.

It gives the editor's Python a copy of the graphics libraries, in a folder of their own.
"""

import shutil
import site
import sys
import sysconfig
from pathlib import Path

from bootstrap import ROOT, packages, prepare, stop

NAME = "gumdrop-graphics"
# cs1graphics needs Pillow, which on Linux comes in two folders.
FOLDERS = ("cs1graphics", "PIL", "pillow.libs")


def main() -> None:
    prepare("requirements-run.txt")
    in_a_venv = sys.prefix != sys.base_prefix or not site.ENABLE_USER_SITE
    home = Path(sysconfig.get_path("purelib") if in_a_venv else site.getusersitepackages())
    try:
        (home / NAME).mkdir(parents=True, exist_ok=True)
        for folder in FOLDERS:
            if (packages() / folder).is_dir():
                shutil.rmtree(home / NAME / folder, ignore_errors=True)
                shutil.copytree(packages() / folder, home / NAME / folder)
        shutil.copyfile(ROOT / "simplegraphics.py", home / NAME / "simplegraphics.py")
        # Python puts the folder that a .pth file names at the end of its path.
        (home / f"{NAME}.pth").write_text(f"{NAME}\n", encoding="ascii")
    except OSError as error:
        stop(f"Cannot write in {home}: {error.strerror or error}. Close any game, and try again.")
    print("Done. Close your editor and open it again, then run your game.")
    print(f"To undo this, delete {NAME} and {NAME}.pth in {home}")


if __name__ == "__main__":
    main()

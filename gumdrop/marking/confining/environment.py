"""The few environment variables that a program gets."""

import os
import site
from pathlib import Path

from gumdrop.marking.confining.terms import Terms

# Without these, some Pythons do not start or do not find Tk.
_FOR_PYTHON = (
    "PATH", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "TCL_LIBRARY", "TK_LIBRARY",
    "SYSTEMROOT", "LANG", "LC_ALL", "LC_CTYPE", "TZ",
)  # fmt: skip
_FOR_A_WINDOW = ("DISPLAY", "TERM")
_HOMES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
_TEMPORARY = ("TMPDIR", "TEMP", "TMP")
_USERS = ("USER", "LOGNAME", "USERNAME")


def environment_for(terms: Terms) -> dict[str, str]:
    if terms.is_guarded:
        passed_on = (*_FOR_PYTHON, *(_FOR_A_WINDOW if terms.has_display else ()))
        variables = {name: os.environ[name] for name in passed_on if name in os.environ}
        variables |= dict.fromkeys((*_HOMES, *_TEMPORARY), str(terms.home))
        variables |= dict.fromkeys(_USERS, "player")
    else:
        variables = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("PYTHON") or name == "PYTHONHOME"
        }
    # Python and X would look for these two in the home that it no longer has.
    variables["PYTHONUSERBASE"] = site.getuserbase()
    if terms.has_display:
        variables["XAUTHORITY"] = x_authority()
    # With a fixed hash seed, a set of strings has the same order in every run.
    return {**variables, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}


def x_authority() -> str:
    return os.environ.get("XAUTHORITY") or str(Path(os.path.expanduser("~"), ".Xauthority"))

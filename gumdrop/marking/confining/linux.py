"""Files and privileges on Linux. Any process may give these up, and none can take them back."""

import contextlib
import ctypes
import os
import struct
import sys

from gumdrop.marking.confining import places
from gumdrop.marking.confining.terms import Terms

assert sys.platform == "linux"

_LIBC = ctypes.CDLL(None, use_errno=True)
_NOBODY = 65534
_M_ARENA_MAX = -8
_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_VERSION_3 = 0x20080522

# From linux/landlock.h. The calls have the same numbers on x86-64 and on Arm.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_FOR_THE_VERSION = _PATH_BENEATH = 1
_WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = (1 << bit for bit in range(1, 6))
_MAKE_DIR, _MAKE_FILE, _MOVE, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_RIGHTS_IN_VERSION = {1: _MOVE - 1, 2: _TRUNCATE - 1}  # each has all the bits below the next one's
_RIGHTS_SINCE = 2 * _TRUNCATE - 1

_READING = _READ_FILE | _READ_DIR
_ON_A_FILE = _READ_FILE | _WRITE_FILE | _TRUNCATE
_AT_HOME = _READING | _ON_A_FILE | _MAKE_FILE | _MAKE_DIR | _REMOVE_FILE | _REMOVE_DIR | _MOVE


def call(function: str, *arguments: int | bytes | None) -> int:
    """Call the C library, with each number as wide as a register."""
    wide = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = getattr(_LIBC, function)(*wide)
    if result < 0:
        raise OSError(ctypes.get_errno(), function)
    return result


def forbid_new_privileges() -> None:
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)


def share_one_heap() -> None:
    """glibc reserves 64 MB for each thread, which would count against the memory limit."""
    with contextlib.suppress(AttributeError):  # other C libraries have no such setting
        _LIBC.mallopt(_M_ARENA_MAX, 1)


def give_up_root(terms: Terms) -> None:
    """Become nobody. If only root could reach Python or the display, just lose root's powers."""
    if os.geteuid() != 0:
        return
    try:
        if not terms.has_display and _can_nobody_reach([*places.pythons_own(), terms.home.parent]):
            for path in terms.home, *terms.home.rglob("*"):
                os.chown(path, _NOBODY, _NOBODY)
            os.setgroups([])
            os.setgid(_NOBODY)
            os.setuid(_NOBODY)
    finally:
        call("capset", struct.pack("Ii", _CAPABILITY_VERSION_3, 0), bytes(24))


def _can_nobody_reach(folders: list[str | os.PathLike[str]]) -> bool:
    os.seteuid(_NOBODY)
    try:
        return all(os.path.exists(os.path.join(each, ".")) for each in folders)
    finally:
        os.seteuid(0)


def lock_files(terms: Terms) -> None:
    """Have Landlock refuse every file that is not granted here."""
    version = call("syscall", _CREATE_RULESET, None, 0, _ASK_FOR_THE_VERSION)
    known = _RIGHTS_IN_VERSION.get(version, _RIGHTS_SINCE)
    ruleset = call("syscall", _CREATE_RULESET, struct.pack("Q", known), 8, 0)
    grants = dict.fromkeys(places.readable(terms), _READING)
    grants |= {str(terms.home): _AT_HOME, os.devnull: _ON_A_FILE}
    for path, rights in grants.items():
        allowed = rights & known if os.path.isdir(path) else rights & known & _ON_A_FILE
        place = os.open(path, os.O_PATH)
        call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", allowed, place), 0)
        os.close(place)
    forbid_new_privileges()
    call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)

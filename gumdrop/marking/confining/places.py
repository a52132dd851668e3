"""The files that a program may read besides its own: Python's, its packages and the system's.

Each is named, since a whole prefix may hold this project, with its answers and its grades.
"""

import os
import sys
from pathlib import Path

from gumdrop.marking.confining.environment import x_authority
from gumdrop.marking.confining.terms import Terms

_SYSTEM = """
    /lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /nix/store /etc/ld.so.cache
    /System/Library /opt/homebrew/Cellar /opt/homebrew/opt /usr/local/Cellar /usr/local/opt
    /etc/localtime /usr/share/zoneinfo /usr/share/locale /dev/urandom
"""
_FOR_A_WINDOW = """
    /usr/share /usr/local/share /etc/fonts /var/cache/fontconfig /Library/Fonts
    /etc/hosts /etc/nsswitch.conf
"""
_IN_PYTHONS_PREFIX = ("lib", "lib64", "DLLs")
_IN_ITS_PREFIX_FOR_A_WINDOW = ("share", "fonts", "etc/fonts", "tcl")


def pythons_own() -> list[str]:
    packages = [each for each in sys.path if each.endswith(("site-packages", "dist-packages"))]
    in_prefix = [os.path.join(sys.base_prefix, name) for name in _IN_PYTHONS_PREFIX]
    return _those_that_exist([os.path.dirname(os.__file__), *in_prefix, *packages])


def readable(terms: Terms) -> list[str]:
    places = [*_SYSTEM.split(), *map(str, terms.lent_files)]
    if terms.has_display:
        places += _FOR_A_WINDOW.split()
        places += [os.path.join(sys.base_prefix, name) for name in _IN_ITS_PREFIX_FOR_A_WINDOW]
        places.append(x_authority())
    return [*pythons_own(), *_those_that_exist(places)]


def is_within(path: str, places: list[str]) -> bool:
    """Links in the places must be resolved already."""
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(place) for place in places)


def _those_that_exist(places: list[str]) -> list[str]:
    return list(dict.fromkeys(os.path.realpath(each) for each in places if os.path.exists(each)))

"""Names a key press, whatever the system, the modifiers and the keyboard's layout."""

import ctypes
import sys
import unicodedata

from gumdrop.core.commands import Command

SHIFT, CONTROL = 0x1, 0x4
X11_ALT_GR = 0x80
# For each of Tk's windowing systems: the modifier that makes a shortcut, and all the others.
# The same bit can be Alt on one system and Num Lock on another.
MODIFIERS = {
    "x11": (CONTROL, 0x8 | 0x40 | X11_ALT_GR),
    "win32": (CONTROL, 0x20000),
    "aqua": (0x8, CONTROL | 0x10),
}

SHORTCUTS = {"z": Command.UNDO, "y": Command.REDO, "n": Command.NEW, "q": Command.QUIT}
NAMED = {
    **{name: name for name in ("Up", "Down", "Left", "Right", "Escape", "BackSpace", "Tab")},
    **{"Return": " ", "Enter": " ", "Next": "Next", "F1": Command.HELP},
}

# On a layout with no Latin letters, a key stands for the letter that is printed beside its own.
_ROWS = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
X11_LETTERS = {first + at: key for first, row in _ROWS.items() for at, key in enumerate(row)}
OTHER_ALPHABETS = {
    letter: latin
    for layout in ("йцукенгшщзфывапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ")
    for letter, latin in zip(layout, "".join(_ROWS.values()), strict=True)
    if letter.isalpha()
}


def key_name(system: str, keysym: str, char: str, keycode: int, state: int) -> str:
    """Return a character in lower case or one of NAMED, or "" for a press that must not play."""
    shortcut, others = MODIFIERS[system]
    if state & others:
        # Some layouts need AltGr for a question mark. Windows reports it as Ctrl with Alt.
        is_alt_gr = state & CONTROL if system == "win32" else state & others == X11_ALT_GR
        return char if is_alt_gr and char == Command.HELP else ""
    if _windows_key_is_down():
        return ""
    letter = _letter(system, keysym, char, keycode)
    if state & shortcut:
        return Command.REDO if letter == "z" and state & SHIFT else SHORTCUTS.get(letter, "")
    return NAMED.get(keysym.removeprefix("KP_")) or letter or char


def _windows_key_is_down() -> bool:
    """Tk on Windows has no bit for it."""
    if sys.platform == "win32":
        return any(ctypes.windll.user32.GetKeyState(side) & 0x8000 for side in (0x5B, 0x5C))
    return False


def _letter(system: str, keysym: str, char: str, keycode: int) -> str:
    if len(keysym) == 1 and keysym.isascii() and keysym.isalpha():
        return keysym.lower()
    if system == "win32" and ord("A") <= keycode <= ord("Z"):
        return chr(keycode).lower()
    if system == "x11" and keycode in X11_LETTERS:
        letter = X11_LETTERS[keycode]
        is_greek_q = (letter, keysym) == ("q", "semicolon")
        return letter if is_greek_q or _is_foreign(keysym, char) else ""
    return OTHER_ALPHABETS.get(char.lower(), "")


def _is_foreign(keysym: str, char: str) -> bool:
    """Accents and punctuation are a Latin layout's own, and stand for no other key."""
    if len(char) == 1 and char.isprintable():
        return not char.isascii() and "LATIN" not in unicodedata.name(char, "")
    return not keysym.startswith("dead_")  # Ctrl, or the locale, has left us no character

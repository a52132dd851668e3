"""Names a key press, whatever the system, the modifiers and the keyboard's layout."""

from gumdrop.core.commands import Command

SHIFT, CONTROL = 0x1, 0x4
# For each of Tk's windowing systems: the modifier that makes a shortcut, and all the others.
# The same bit can be Alt on one system and Num Lock on another.
MODIFIERS = {
    "x11": (CONTROL, 0x8 | 0x40),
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
        is_alt_gr = system == "win32" and state & CONTROL and char and not char.isalpha()
        return char if is_alt_gr else ""
    letter = _letter(system, keysym, char, keycode)
    if state & shortcut:
        return Command.REDO if letter == "z" and state & SHIFT else SHORTCUTS.get(letter, "")
    return NAMED.get(keysym.removeprefix("KP_")) or letter or char


def _letter(system: str, keysym: str, char: str, keycode: int) -> str:
    if len(keysym) == 1 and keysym.isascii() and keysym.isalpha():
        return keysym.lower()
    if system == "win32" and ord("A") <= keycode <= ord("Z"):
        return chr(keycode).lower()
    # Where Q would be, Greek has a semicolon. Other punctuation is a Latin layout's own.
    is_foreign = (
        not char.isascii() or not char.isprintable() or not char or char + keysym == ";semicolon"
    )
    if system == "x11" and is_foreign and keycode in X11_LETTERS:
        return X11_LETTERS[keycode] if char != ";" or X11_LETTERS[keycode] == "q" else ""
    return OTHER_ALPHABETS.get(char.lower(), "")

"""Presses keys by their places on a US keyboard, whatever the layout makes of them."""

from tests.window.seeing import until_figures

ROWS = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
CODES = {
    **{key: first + at for first, row in ROWS.items() for at, key in enumerate(row)},
    **{"Ctrl": 37, "Shift": 50, "Alt": 64, "AltGr": 108, "Super": 133},
    **{"CapsLock": 66, "NumLock": 77, "F1": 67},
}


def press(desktop, *chords):
    from Xlib import X

    for chord in chords:
        codes = [CODES[name] for name in chord.split("+")]
        for code in codes:
            desktop.send(X.KeyPress, code)
        for code in reversed(codes):
            desktop.send(X.KeyRelease, code)
    desktop.display.sync()


def check_the_keys(player, idle):
    """From a game with one move, worth 30, try each way to undo, redo and start anew."""
    steps = [("u", 0), ("r", 30), ("Ctrl+z", 0), ("Ctrl+y", 30), ("Ctrl+z", 0)]
    steps += [("Ctrl+Shift+z", 30), ("n", 0), ("u", 30), ("Ctrl+n", 0), ("u", 30)]
    press(player.desktop, *idle)  # had one of these played, the steps would go astray
    for chord, score in steps:
        press(player.desktop, chord)
        until_figures(player, SCORE=str(score))

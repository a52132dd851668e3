"""The colours. Pure white is kept for the flash, so that nothing competes with it."""

RGB = tuple[int, int, int]

WHITE = (255, 255, 255)
BACKGROUND = (30, 27, 48)
TRAY = (17, 15, 30)
CARD = (36, 32, 60)
PANEL = (48, 44, 76)
PANEL_LIT = (76, 70, 118)
TEXT = (232, 228, 244)
TEXT_SOFT = (168, 162, 198)
TEXT_OFF = (104, 99, 134)
ACCENT = (255, 176, 214)
GLOW = (132, 74, 122)
GOLD = (255, 214, 110)
CURSOR = (130, 232, 255)

# Red, yellow, blue, mint, orchid, orange. They differ in lightness as well as in hue,
# which keeps them apart for colour-blind players.
PIECES = [
    (222, 56, 72),
    (252, 214, 56),
    (52, 112, 240),
    (84, 218, 190),
    (206, 146, 240),
    (244, 140, 40),
]


def mix(start: RGB, end: RGB, share: float) -> RGB:
    """Return the colour that lies share (0 to 1) of the way from start to end."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def lighter(color: RGB, share: float) -> RGB:
    return mix(color, WHITE, share)


def darker(color: RGB, share: float) -> RGB:
    return mix(color, TRAY, share)

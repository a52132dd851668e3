"""The layers of the window, from back to front."""

TRAY = 90
PICTURE = 80
GLOW = 75
CIRCLES = 72
POLYGONS = 70
LABELS = 68
COVER = 60  # hides new pieces until they fall onto the board
MARKERS = 50
BARS = 40
POINTS = 30
CARD = 20

"""A picture of a board, as SVG."""

from html import escape

from gumdrop.marking.results import Picture
from gumdrop.marking.safe_text import printable

CELL, MARGIN = 28, 18  # the margin has the numbers of the rows and columns
_POINTER = "l0 15l4-3.6l2.8 6l2.7-1.3l-2.8-5.8l5.3-.3z"


def figure_of(picture: Picture) -> str:
    rows, cols = len(picture.cells), max(map(len, picture.cells), default=0)
    width, height = MARGIN + cols * CELL + 6, MARGIN + rows * CELL + 6
    half = CELL // 2
    parts = [f'<rect class="tray" width="{cols * CELL}" height="{rows * CELL}" rx="6"/>']
    parts += [_label(col * CELL + half, -9, col) for col in range(cols)]
    parts += [_label(-10, row * CELL + half, row) for row in range(rows)]
    for row, col in picture.marked:
        place = f'x="{col * CELL + 1}" y="{row * CELL + 1}"'
        parts.append(f'<rect class="look" {place} width="{CELL - 2}" height="{CELL - 2}" rx="5"/>')
    for row, line in enumerate(picture.cells):
        for col, color in enumerate(line):
            x, y = col * CELL + half, row * CELL + half
            if color:
                fill = "#" + "".join(f"{int(part):02x}" for part in color)
                parts.append(f'<circle cx="{x}" cy="{y}" r="10" fill="{fill}"/>')
            elif (row, col) in picture.fresh:
                parts.append(f'<circle class="new" cx="{x}" cy="{y}" r="10"/>{_label(x, y, "+")}')
    if picture.clicked:
        row, col = picture.clicked
        parts.append(f'<path class="click" d="M{col * CELL + half} {row * CELL + 12}{_POINTER}"/>')

    caption = escape(printable(picture.caption))
    return (
        f'<figure><svg role="img" aria-label="{caption}" width="{width}" '
        f'viewBox="{-MARGIN} {-MARGIN} {width} {height}">{"".join(parts)}</svg>'
        f'<figcaption style="max-width:{max(width, 170)}px">{caption}</figcaption></figure>'
    )


def _label(x: int, y: int, text: int | str) -> str:
    shown = text + 1 if isinstance(text, int) else text
    return f'<text x="{x}" y="{y}">{shown}</text>'

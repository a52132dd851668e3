"""Follows what a program draws, to know what one of its windows would show."""

from collections.abc import Callable, Hashable, Iterator
from math import hypot
from typing import Any

from gumdrop.marking.seeing.shapes import IDENTITY, Matrix, Owner, Shape, Window

# One object can be drawn as several parts, such as a button's box and its text.
Part = tuple[Hashable, type]
Style = dict[str, Any]  # matrix, depth, fill, outline, border, points, text, font, width, height

_DEEPEST = 10  # a layer may contain itself
_UNIT_BOX = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


class Scene:
    """One canvas and all that is on it. While it is frozen, changes wait unseen."""

    def __init__(self, root: Part, kind_of: Callable[[Part], str]) -> None:
        self.is_open = True
        self.put_back: list[Shape] = []  # from the back to the front: see running/repeats.py
        self._root = root
        self._kind_of = kind_of
        self._styles: dict[Hashable, Style] = {}
        self._children: dict[Part, dict[Part, None]] = {}  # in the order of adding
        self._parents: dict[Hashable, list[Part]] = {}
        self._placed: dict[Hashable, list[Shape]] = {}  # for each child of the canvas
        self._waiting: list[tuple[Callable[..., None], tuple[Any, ...]]] | None = None

    def change(self, how: Callable[..., None], *what: Any) -> None:
        """Do restyle, add or remove: now, or when the canvas is next refreshed."""
        if self._waiting is None:
            how(self, *what)
        else:
            self._waiting.append((how, what))

    def copy(self) -> "Scene":
        """Return the picture as it is now, only to be looked at."""
        still = Scene(self._root, self._kind_of)
        still._styles, still._placed = dict(self._styles), dict(self._placed)
        still._children = {parent: dict(parts) for parent, parts in self._children.items()}
        still.put_back = list(self.put_back)
        return still

    def freeze(self) -> None:
        self._waiting = self._waiting or []

    def thaw(self) -> None:
        waiting, self._waiting = self._waiting or [], None
        for how, what in waiting:
            how(self, *what)

    def restyle(self, thing: Hashable, style: Style) -> None:
        self._styles[thing] = {**self._styles.get(thing, {}), **style}  # a copy keeps the old one
        if thing is self._root[0] and "matrix" in style:
            self._placed.clear()
        self._forget_place(thing)

    def add(self, parent: Part, child: Part) -> None:
        self._children.setdefault(parent, {})[child] = None
        self._parents.setdefault(child[0], []).append(parent)
        self._forget_place(child[0])

    def remove(self, parent: Part, child: Part) -> None:
        if child not in self._children.get(parent, ()):
            return
        self._forget_place(child[0])
        del self._children[parent][child]
        parents = self._parents[child[0]]
        parents.remove(parent)
        if all(each[0] is child[0] for each in parents):
            for inner in list(self._children.get(child, ())):
                self.remove(child, inner)
            self._styles.pop(child[0], None)

    def window(self) -> Window:
        canvas = self._root[0]
        style = self._styles[canvas]
        size, shapes = (style["width"], style["height"]), self.put_back[::-1] + self.own_shapes()
        return Window((canvas, IDENTITY), *size, style["fill"], style["text"], shapes)

    def own_shapes(self) -> list[Shape]:
        """Return what cs1graphics has on the canvas, from the front to the back."""
        matrix, shapes = self._styles[self._root[0]]["matrix"], []
        for part in self._front_to_back(self._root):
            if part[0] not in self._placed:
                self._placed[part[0]] = list(self._place(part, matrix, ()))
            shapes += self._placed[part[0]]
        return shapes

    def _forget_place(self, thing: Hashable, depth: int = 0) -> None:
        self._placed.pop(thing, None)
        for parent, _ in self._parents.get(thing, ()):
            if parent is not thing and parent is not self._root[0] and depth < _DEEPEST:
                self._forget_place(parent, depth + 1)

    def _front_to_back(self, parent: Part) -> list[Part]:
        parts = [part for part in self._children.get(parent, ()) if part[0] in self._styles][::-1]
        if self._kind_of(parent) == "layer":  # other objects draw their parts in their own order
            parts.sort(key=lambda part: self._styles[part[0]]["depth"])
        return parts

    def _place(self, part: Part, outer: Matrix, owners: tuple[Owner, ...]) -> Iterator[Shape]:
        thing, style, matrix = part[0], self._styles[part[0]], outer
        if not owners or owners[0][0] is not thing:
            owners, matrix = ((thing, outer), *owners), outer.after(style["matrix"])
        inside = self._front_to_back(part) if part in self._children else []
        if len(owners) < _DEEPEST:
            for inner in inside:
                yield from self._place(inner, matrix, owners)
        kind = self._kind_of(part)
        if kind not in ("", "layer") and not any(inner[0] is thing for inner in inside):
            yield from _shape(kind, style, matrix, owners)


def _shape(kind: str, style: Style, matrix: Matrix, owners: tuple[Owner, ...]) -> Iterator[Shape]:
    a, b, c, d, x, y = matrix
    paint = style.get("fill"), (style["outline"] if style.get("border") else None)
    if kind == "oval":
        yield Shape("round", x, y, 2 * hypot(a, b), 2 * hypot(c, d), *paint, "", (), owners)
    elif kind == "box" and abs(b) + abs(c) < 1e-6:
        yield Shape("box", x, y, abs(a), abs(d), *paint, "", (), owners)
    elif kind == "text":
        width, height = text_size(style["text"], style["font"])
        yield Shape("text", x, y, width, height, None, style["outline"], style["text"], (), owners)
    elif kind == "image":
        yield Shape("image", x, y, style["width"] * abs(a), style["height"] * abs(d), owners=owners)
    elif corners := tuple(matrix.apply(*point) for point in style.get("points", _UNIT_BOX)):
        xs, ys = zip(*corners, strict=True)
        if kind != "line":
            kind = "round" if kind == "curve" or len(corners) > 6 else "polygon"
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        yield Shape(
            kind, *middle, max(xs) - min(xs), max(ys) - min(ys), *paint, "", corners, owners
        )


def text_size(text: str, font: float) -> tuple[int, int]:
    """Estimate it, as only Tk can measure it."""
    lines = text.split("\n")
    return round(0.65 * font * max(map(len, lines))) + 2, round(1.33 * font * len(lines))

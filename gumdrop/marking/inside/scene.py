"""Follows what a program draws, to know what one of its windows would show."""

from collections.abc import Callable, Hashable, Iterator
from math import hypot
from typing import Any, NamedTuple

from gumdrop.marking.inside.album import Album
from gumdrop.marking.inside.matrix import IDENTITY, Matrix, Owner
from gumdrop.marking.model.reports import MOST_SHAPES, Canvas
from gumdrop.marking.model.shapes import XY, Shape

# One object can be drawn as several parts, such as a button's box and its text.
Part = tuple[Hashable, type]
Style = dict[str, Any]  # matrix, depth, fill, outline, border, points, text, font, width, height

_DEEPEST = 10  # a layer may contain itself
_MOST_PAINTED_OVER = 1000
_UNIT_BOX = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
_WHITE = (255, 255, 255)


class Placed(NamedTuple):
    number: int  # of its shape, in the album
    owners: tuple[Owner, ...]  # the object itself, then each container around it


class Scene:
    """One canvas and all that is on it. While it is frozen, changes wait unseen."""

    def __init__(self, root: Part, kind_of: Callable[[Part], str], album: Album) -> None:
        self.is_open = True
        self.put_back: list[int] = []  # from the back to the front: see repeats.py
        self._root, self._album = root, album
        self._kind_of = kind_of
        self._styles: dict[Hashable, Style] = {}
        self._children: dict[Part, dict[Part, None]] = {}  # in the order of adding
        self._parents: dict[Hashable, list[Part]] = {}
        self._placed: dict[Hashable, list[Placed]] = {}  # for each child of the canvas
        self._waiting: list[tuple[Callable[..., None], tuple[Any, ...]]] | None = None

    def change(self, how: Callable[..., None], *what: Any) -> None:
        """Do restyle, add or remove: now, or when the canvas is next refreshed."""
        if self._waiting is None:
            how(self, *what)
        else:
            self._waiting.append((how, what))

    def copy(self) -> "Scene":
        """Return the picture as it is now, only to be looked at."""
        still = Scene(self._root, self._kind_of, self._album)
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

    @property
    def owner(self) -> Owner:
        return self._root[0], IDENTITY

    def canvas(self) -> Canvas:
        """A shape that is drawn again over itself is given once."""
        style = self._styles[self._root[0]]
        if len(self.put_back) > _MOST_PAINTED_OVER:
            self.put_back[:] = reversed(dict.fromkeys(reversed(self.put_back)))
        numbers = [*reversed(self.put_back), *(each.number for each in self.own_shapes())]
        shapes = tuple(dict.fromkeys(numbers))[:MOST_SHAPES]
        title = self._album.clipped(style["text"])
        return Canvas(style["width"], style["height"], style["fill"] or _WHITE, title, shapes)

    def owners_at(self, spot: XY) -> tuple[Owner, ...]:
        """Return the objects that a click there would reach, the canvas last."""
        hits = (each for each in self.own_shapes() if self._album[each.number].contains(*spot))
        front = next(hits, None)
        return (*(front.owners if front else ()), self.owner)

    def own_shapes(self) -> list[Placed]:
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

    def _place(self, part: Part, outer: Matrix, owners: tuple[Owner, ...]) -> Iterator[Placed]:
        thing, style, matrix = part[0], self._styles[part[0]], outer
        if not owners or owners[0][0] is not thing:
            owners, matrix = ((thing, outer), *owners), outer.after(style["matrix"])
        inside = self._front_to_back(part) if part in self._children else []
        if len(owners) < _DEEPEST:
            for inner in inside:
                yield from self._place(inner, matrix, owners)
        kind = self._kind_of(part)
        if kind not in ("", "layer") and not any(inner[0] is thing for inner in inside):
            shape = _shape(kind, style, matrix)
            if shape and (number := self._album.number_of(shape)):
                yield Placed(number, owners)


def _shape(kind: str, style: Style, matrix: Matrix) -> Shape | None:
    a, b, c, d, x, y = matrix
    paint = style.get("fill"), (style["outline"] if style.get("border") else None)
    if kind == "oval":
        return Shape("round", x, y, 2 * hypot(a, b), 2 * hypot(c, d), *paint)
    if kind == "box" and abs(b) + abs(c) < 1e-6:
        return Shape("box", x, y, abs(a), abs(d), *paint)
    if kind == "text":
        width, height = text_size(style["text"], style["font"])
        return Shape("text", x, y, width, height, None, style["outline"], style["text"])
    if kind == "image":
        return Shape("image", x, y, style["width"] * abs(a), style["height"] * abs(d))
    corners = tuple(matrix.apply(*point) for point in style.get("points", _UNIT_BOX))
    if not corners:
        return None
    xs, ys = zip(*corners, strict=True)
    if kind != "line":
        kind = "round" if kind == "curve" or len(corners) > 6 else "polygon"
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return Shape(kind, *middle, max(xs) - min(xs), max(ys) - min(ys), *paint, "", corners)


def text_size(text: str, font: float) -> tuple[int, int]:
    """Estimate it, as only Tk can measure it."""
    lines = text.split("\n")
    return round(0.65 * font * max(map(len, lines))) + 2, round(1.33 * font * len(lines))

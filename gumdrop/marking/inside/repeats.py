"""Spares the wrapper a drawing call that it has had before.

A game draws the same few hundred circles tens of thousands of times. The first time, the wrapper
and cs1graphics check the call and make its shape. After that the shape is only put back.
"""

from collections.abc import Callable, Hashable
from functools import partial
from types import FunctionType, ModuleType
from typing import Any

from gumdrop.marking.inside.headless import HeadlessLibrary, Host
from gumdrop.marking.inside.scene import Scene
from gumdrop.marking.model.wrapper import DRAWING, PEN, WRAPPER_FUNCTIONS

Made = dict[Hashable, list[int]]  # shapes, by the call and the pen that they were made with

_PLAIN_TYPES = {int, float, str}


def is_the_courses(wrapper: ModuleType) -> bool:
    """Return whether it has just the course's functions. Any other might do anything."""
    own = {
        name
        for name, value in vars(wrapper).items()
        if isinstance(value, FunctionType) and value.__module__ == wrapper.__name__
    }
    return {name for name in own if not name.startswith("_")} == WRAPPER_FUNCTIONS


class Repeats:
    def __init__(
        self, wrapper: ModuleType, library: HeadlessLibrary, host: Host, made: Made
    ) -> None:
        self._real = dict(vars(wrapper))
        self._library, self._host, self._made = library, host, made
        self._scene: Scene | None = None
        self._drawn: list[int] = []  # from the back to the front
        self._pen: dict[str, Hashable] = {"color": "", "thickness": ""}
        self._refreshes = True
        self._is_passing_on = False
        vars(wrapper).update(
            {name: partial(self._draw, name) for name in DRAWING},
            **{name: partial(self._set_pen, name) for name in PEN},
            open_canvas=self._open_canvas,
            clear_canvas=self._clear_canvas,
            set_auto_refresh=self._set_auto_refresh,
            refresh=self._refresh,
        )

    def _open_canvas(self, *arguments: Any, **keywords: Any) -> None:
        self._real["open_canvas"](*arguments, **keywords)
        self._scene, self._drawn, self._refreshes = self._library.newest_scene, [], True
        self._scene.put_back = self._drawn

    def _set_pen(self, name: str, *arguments: Any, **keywords: Any) -> None:
        self._real[name](*arguments, **keywords)
        values = arguments[0] if arguments and type(arguments[0]) is tuple else arguments
        self._pen[PEN[name]] = _key(values) if not keywords else None

    def _draw(self, name: str, *arguments: Any, **keywords: Any) -> None:
        real = self._real[name]
        if self._is_passing_on or not (self._scene and self._scene.is_open):
            real(*arguments, **keywords)
            return
        key = (name, _key(arguments), *self._pen.values())
        shapes = self._made.get(key)
        if keywords or None in key:
            shapes = self._shapes_from(lambda: real(*arguments, **keywords))
        elif shapes is None:
            shapes = self._made[key] = self._new_shapes(name, arguments)
        self._host.note_drawing()
        self._drawn += shapes

    def _new_shapes(self, name: str, arguments: tuple[Any, ...]) -> list[int]:
        """A circle is made once, at the origin, and then copied to each place."""
        real = self._real[name]
        if name != "draw_filled_circle" or len(arguments) != 3 or str in map(type, arguments):
            return self._shapes_from(lambda: real(*arguments))
        x, y, _ = arguments
        key = ("at the origin", _key(arguments[2:]), *self._pen.values())
        if key not in self._made:
            self._made[key] = self._shapes_from(lambda: real(0, 0, *arguments[2:]))
        album = self._library.album
        shapes = (album[number] for number in self._made[key])
        numbers = (album.number_of(each._replace(x=each.x + x, y=each.y + y)) for each in shapes)
        return list(filter(None, numbers))

    def _shapes_from(self, draw: Callable[[], None]) -> list[int]:
        assert self._scene
        self._is_passing_on = self._library.is_unwatched = True
        try:
            draw()
            self._real["refresh"]()
            shapes = [each.number for each in reversed(self._scene.own_shapes())]
            self._real["clear_canvas"]()
            self._real["refresh"]()
        finally:
            self._is_passing_on = self._library.is_unwatched = False
        return shapes

    def _clear_canvas(self) -> None:
        if self._is_passing_on or not (self._scene and self._scene.is_open):
            self._real["clear_canvas"]()
            return
        self._host.note_drawing()
        self._drawn = []
        if self._refreshes:
            self._refresh()

    def _set_auto_refresh(self, flag: bool) -> None:
        self._real["set_auto_refresh"](flag)
        self._real["set_auto_refresh"](True)
        self._refreshes = flag
        self._refresh()

    def _refresh(self) -> None:
        if not (self._scene and self._scene.is_open):
            self._real["refresh"]()
        elif not self._is_passing_on:
            self._host.take_frame()
            self._scene.put_back = self._drawn if self._refreshes else list(self._drawn)


def _key(values: tuple[Any, ...]) -> Hashable:
    """Return None for values that could change, such as a Color. 1 and 1.0 are told apart."""
    types = tuple(map(type, values))
    return (values, types) if _PLAIN_TYPES.issuperset(types) else None

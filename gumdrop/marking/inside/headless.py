"""Runs the real cs1graphics with no display. No other module here knows its private names.

The library's own classes still check their arguments and keep their state. What they would send
to Tk goes to a Scene instead, and where they would wait for Tk, they wait for our click.
"""

import contextlib
import importlib.util
import sys
from array import array
from collections.abc import Callable
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple, Protocol

from gumdrop.errors import UserError
from gumdrop.marking.inside.album import Album
from gumdrop.marking.inside.crashes import GraphicsStoppedError
from gumdrop.marking.inside.matrix import Matrix, Owner
from gumdrop.marking.inside.scene import Part, Scene, Style, text_size
from gumdrop.marking.model.obstacles import Lack, Obstacle

_KINDS = {
    "Canvas": "layer", "Layer": "layer", "Circle": "oval", "Ellipse": "oval", "Rectangle": "box",
    "ClosedSpline": "curve", "Polygon": "polygon", "Path": "line", "Text": "text", "Image": "image",
}  # fmt: skip
_PLAIN = {
    "depth": "depth", "border width": "border", "message": "text", "title": "text",
    "font size": "font", "width": "width", "height": "height",
}  # fmt: skip
_COLORS = {
    "fill color": "fill", "background color": "fill", "border color": "outline",
    "font color": "outline",
}  # fmt: skip
_TK_FORMATS = ("GIF", "PNG", "PPM")
_NO_TKINTER = (
    "This Python has no tkinter, and cs1graphics cannot be imported without it. That is no fault of"
    " the student's. Install it (on Debian or Ubuntu: apt install python3-tk), and run this again."
)
_kinds: dict[tuple[type, type], str] = {}  # by the class of an object, and that of its part


class Mouse(NamedTuple):
    """A button going down or up over some objects, of which the last is the canvas."""

    action: str  # "mouse click", "mouse release" or "keyboard"
    x: int
    y: int
    over: tuple[Owner, ...]
    key: str = ""


class Host(Protocol):
    def next_mouse(self) -> Mouse: ...
    def take_frame(self) -> None: ...
    def note_drawing(self) -> None: ...
    def note_closing(self) -> None: ...
    def note_obstacle(self, obstacle: Obstacle) -> None: ...


def loader(file: str) -> Callable[[], ModuleType]:
    """Return a way to get cs1graphics as if newly imported: that file, or the installed one."""
    name = "cs1graphics"
    util = importlib.util
    spec: Any = util.spec_from_file_location(name, file) if file else util.find_spec(name)
    if spec is None:
        raise UserError("cs1graphics is not installed: pip install -r requirements.txt")

    def afresh() -> ModuleType:
        vars(module).update(as_imported, _graphicsManager=as_imported["_GraphicsManager"]())
        sys.modules[name] = module
        return module

    try:
        import tkinter  # noqa: F401
    except ImportError:
        raise UserError(_NO_TKINTER) from None
    usual_path = sys.path[:]
    if spec.submodule_search_locations:  # the packaged copy needs the Pillow that came with it
        sys.path.insert(0, str(Path(spec.origin).parents[1]))
    try:
        module = sys.modules[name] = util.module_from_spec(spec)
        spec.loader.exec_module(module)
        as_imported = dict(vars(module))
        module._graphicsManager._eventHandlers  # noqa: B018 - releases before 1.2 have none
    except Exception as error:
        raise UserError(
            f"{spec.origin} is not a cs1graphics 1.2 that works here: {error}"
        ) from None
    finally:
        sys.path[:] = usual_path
    return afresh


class _Contents(list[object]):
    """A canvas's shapes. Each add searches them, and a game that paints over has thousands."""

    def __init__(self) -> None:
        self._ever_added: set[int] = set()

    def append(self, shape: object) -> None:
        self._ever_added.add(id(shape))
        super().append(shape)

    def __contains__(self, shape: object) -> bool:
        has_own_equality = type(shape).__eq__ is not object.__eq__
        return (id(shape) in self._ever_added or has_own_equality) and super().__contains__(shape)


class HeadlessLibrary:
    """One fresh import of cs1graphics, for one run of a program."""

    def __init__(self, module: Any, host: Host, album: Album) -> None:
        self.was_clicked = False
        self.commands = 0
        self.is_unwatched = False  # while what is drawn is no part of the program's picture
        self.waiting_on: object = None
        self._module, self._host, self.album = module, host, album
        self._scenes: dict[object, Scene] = {}
        self._handling = self._stopped = False

        manager = self._manager = module._graphicsManager
        manager.addCommandToQueue = self._obey
        manager.executeFunction = self._answer
        manager.beginRefresh = manager.completeRefresh = lambda *_: None
        manager.wait = self._wait
        module._tkroot = SimpleNamespace(update=lambda: None, after=self._after)
        module.startEventHandling = self._start_handling
        module.stopEventHandling = self._stop_handling
        if hasattr(module, "Monitor"):
            module.Monitor.wait = lambda each: self.handle_until(lambda: each._lock.acquire(False))

    @property
    def open_scenes(self) -> list[Scene]:
        return [scene for scene in self._scenes.values() if scene.is_open]

    @property
    def newest_scene(self) -> Scene:
        return next(reversed(self._scenes.values()))

    @property
    def has_windows(self) -> bool:
        return bool(self._manager._openCanvases)

    @property
    def handles_while_asleep(self) -> bool:
        return bool(self._module._nativeThreading) and not self._handling and self._has_handlers()

    def handlers(self) -> list[object]:
        return [each for handlers in self._manager._eventHandlers.values() for each in handlers]

    def handle_until(self, done: Callable[[], bool]) -> None:
        while self.has_windows and not done():
            self.handle_one()

    def handle_one(self) -> None:
        self._dispatch(self._host.next_mouse())

    def run_exit_hook(self) -> None:
        """Go on calling handlers after the last line, unless the program had stopped that."""
        self.handle_until(lambda: self._stopped or not self._has_handlers())

    def _start_handling(self) -> None:
        if not self._module._nativeThreading:
            self._stopped = False
            self.handle_until(lambda: self._stopped)

    def _stop_handling(self) -> None:
        self._stopped = not self._module._nativeThreading

    def _has_handlers(self) -> bool:
        return any(self._manager._eventHandlers.values())

    def _wait(self, waiter: object) -> Any:
        native = self._module._nativeThreading
        if self._handling and not native:
            return None  # as the library does when a handler waits
        self.waiting_on = waiter
        while True:
            mouse = self._host.next_mouse()
            if native and not self._handling:
                self._dispatch(mouse)
            for owner in mouse.over:
                if owner[0] is waiter:
                    self.waiting_on = None
                    return self._event(mouse, owner)

    def _dispatch(self, mouse: Mouse) -> None:
        self._handling = True
        try:
            self._call_handlers(mouse)
        finally:  # a handler may leave the event loop by raising
            self._handling = False

    def _call_handlers(self, mouse: Mouse) -> None:
        for owner in mouse.over:
            handlers = self._manager._eventHandlers.get(owner[0], ())
            # The library calls just one of an object's handlers; one of each class is kinder.
            classes = {type(handler).__name__: handler for handler in handlers}
            for _, handler in sorted(classes.items()):
                handler.handle(self._event(mouse, owner))
            if classes and not self._module._nativeThreading:
                break

    def _event(self, mouse: Mouse, owner: Owner) -> Any:
        trigger: Any = owner[0]
        canvas: Any = mouse.over[-1][0]
        canvas._mouseCoordinates = self._module.Point(mouse.x, mouse.y)
        x, y = owner[1].undo(mouse.x, mouse.y)
        origin = trigger._transform.image(trigger._reference)
        event = self._module.Event()
        event._eventType, event._button, event._trigger = mouse.action, 1, trigger
        event._key = mouse.key
        event._prevx, event._prevy = mouse.x, mouse.y
        event._x, event._y = x - origin.getX(), y - origin.getY()
        self.was_clicked = True
        return event

    def _after(self, *_: object) -> None:
        self._host.note_obstacle(Obstacle(Lack.TIMERS))

    def _obey(self, command: tuple[Any, ...]) -> None:
        name, thing, *more = command
        self.commands += 1
        if not self.is_unwatched:
            self._host.note_drawing()
        if name == "create canvas":
            self._manager._state = "Running"
            thing._contents = _Contents()
            scene = Scene((thing, self._module.Canvas), self._kind_of, self.album)
            self._scenes[thing] = scene
            scene.restyle(thing, _style(more[0]))
        elif name == "update" and "visible" in more[0]:
            self._host.take_frame()
            self._host.note_closing()
            self._scenes[thing].is_open = more[0]["visible"]
        elif name == "update":
            self._tell_scenes(Scene.restyle, thing, _style(more[0]))
        elif name in ("object added", "object removed"):
            self._tell_scenes(Scene.add if name == "object added" else Scene.remove, thing, more[0])
        elif name == "freeze" and thing in self._scenes:
            if not self.is_unwatched:
                self._host.take_frame()
            self._scenes[thing].freeze()
        elif name == "unfreeze" and thing in self._scenes:
            self._scenes[thing].thaw()

    def _tell_scenes(self, how: Callable[..., None], *what: object) -> None:
        for scene in self._scenes.values():
            scene.change(how, *what)

    def _answer(self, command: tuple[Any, ...]) -> Any:
        name, subject, *more = command
        if name == "get text size":
            return text_size(subject, more[0])
        if name == "load image":
            return self._load_image(subject)
        if name == "convert image":
            pixels = subject[0] * subject[1]
            return array("B", [128]) * (3 * pixels), array("B", [255]) * ((pixels + 7) // 8)
        if name == "save to file":
            self._host.note_obstacle(Obstacle(Lack.SAVING_A_PICTURE))
        return None

    def _load_image(self, file: str) -> tuple[tuple[int, int], int, int] | None:
        """Return None for a file that Tk would refuse."""
        if not Path(file).is_file():
            self._host.note_obstacle(Obstacle(Lack.PICTURE, Path(file).name[:60]))
            return (1, 1), 1, 1
        from PIL import Image  # a student's kit may lack it

        with contextlib.suppress(OSError), Image.open(file, formats=_TK_FORMATS) as image:
            return image.size, *image.size
        return None

    def _kind_of(self, part: Part) -> str:
        key = type(part[0]), part[1]
        if key not in _kinds:
            known = [(getattr(self._module, name), kind) for name, kind in _KINDS.items()]
            matches = [kind for each in key for base, kind in known if issubclass(each, base)]
            mixed = issubclass(key[0], self._module.Text) and "box" in matches
            own = [kind for base, kind in known if key[1] is base]
            _kinds[key] = next(iter(own if mixed else matches), "")
        return _kinds[key]


def _style(properties: dict[str, Any]) -> Style:
    style: Style = {}
    for name, value in properties.items():
        if name in _PLAIN:
            style[_PLAIN[name]] = value
        elif name in _COLORS:
            if float in map(type, value._colorValue):
                raise GraphicsStoppedError("float")
            style[_COLORS[name]] = (
                None if value._transparent else tuple(map(int, value._colorValue))
            )
        elif name == "transformation":
            style["matrix"] = Matrix(*value._matrix, *value._translation)
        elif name == "points":
            style["points"] = [point.get() for point in value]
    return style

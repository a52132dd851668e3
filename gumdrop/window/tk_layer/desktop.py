"""Finds the part of a monitor that a window may use. Tk knows only the whole desktop."""

import contextlib
import ctypes
import sys
from typing import Any, NamedTuple

# Where the system does not say what its own bars take, leave them this much.
BAR_ALLOWANCE = 60
MAC_MENU_BAR = 38
MAC_DOCK = 140  # at its largest


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height

    def within(self, other: "Area") -> "Area":
        left, top = max(self.left, other.left), max(self.top, other.top)
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        return (
            Area(left, top, right - left, bottom - top) if right > left and bottom > top else self
        )


def declare_sharp() -> None:
    """Before Tk starts: keep Windows from stretching our pixels, or lending us Python's icon."""
    if sys.platform == "win32":
        with contextlib.suppress(OSError, AttributeError):
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("GumdropGatherer")
            ctypes.windll.shcore.SetProcessDpiAwareness(1)


def density(root: Any) -> float:
    """Return the real pixels to one of ours: 1.5 on Windows at 150%. macOS scales by itself."""
    return max(1.0, round(root.winfo_fpixels("1i") / 96, 2)) if sys.platform == "win32" else 1.0


def work_area(root: Any, point: tuple[int, int]) -> Area:
    """Return the monitor that holds a point, less its task bar, panels or Dock."""
    screen = Area(0, 0, root.winfo_screenwidth(), root.winfo_screenheight())
    with contextlib.suppress(OSError, AttributeError):  # a library may be missing
        if sys.platform == "win32":
            return _on_windows(point)
        if root.tk.call("tk", "windowingsystem") == "aqua":
            return _on_a_mac(screen, *root.maxsize())
        monitors, free = _on_x11(root.winfo_screen())
        screen = next((each for each in monitors if each.holds(*point)), [*monitors, screen][0])
        # The free part is one box around all monitors, so it can miss a bar on a small one.
        if free and (len(monitors) < 2 or screen.within(free) != screen):
            return screen.within(free)
    return screen._replace(height=screen.height - BAR_ALLOWANCE)


def _on_a_mac(screen: Area, free_width: int, free_height: int) -> Area:
    """Tk gives the size of one box around the free parts of all the monitors."""
    if free_width <= screen.width and free_height <= screen.height:
        return screen.within(Area(0, MAC_MENU_BAR, free_width, free_height))
    # With a second monitor that box takes in the Dock, which may be at either side or below.
    height = screen.height - MAC_MENU_BAR - MAC_DOCK
    return Area(MAC_DOCK, MAC_MENU_BAR, screen.width - 2 * MAC_DOCK, height)


if sys.platform == "win32":

    def _on_windows(point: tuple[int, int]) -> Area:
        from ctypes import wintypes

        user32, nearest = ctypes.WinDLL("user32"), 2
        user32.MonitorFromPoint.restype = wintypes.HANDLE
        monitor = wintypes.HANDLE(user32.MonitorFromPoint(wintypes.POINT(*point), nearest))
        info = (wintypes.LONG * 10)(40)  # MONITORINFO: its size, two rectangles, and flags
        if not user32.GetMonitorInfoW(monitor, info):
            raise OSError("no monitor")
        left, top, right, bottom = info[5:9]
        return Area(left, top, right - left, bottom - top)


def _on_x11(display_name: str) -> tuple[list[Area], Area | None]:
    """Return the monitors, and the part of the desktop that the window manager leaves free."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    x11.XDefaultRootWindow.restype = x11.XInternAtom.restype = ctypes.c_ulong
    display = ctypes.c_void_p(x11.XOpenDisplay(display_name.encode()))
    if not display:
        raise OSError("no display")
    monitors, free = [], None
    with contextlib.suppress(OSError):
        xinerama, count = ctypes.CDLL("libXinerama.so.1"), ctypes.c_int()
        # Each has an int for its number, then four shorts.
        xinerama.XineramaQueryScreens.restype = ctypes.POINTER(ctypes.c_short * 6)
        found = xinerama.XineramaQueryScreens(display, ctypes.byref(count))
        monitors = [Area(*found[index][2:]) for index in range(count.value)]
        x11.XFree(found)

    root = ctypes.c_ulong(x11.XDefaultRootWindow(display))
    name = ctypes.c_ulong(x11.XInternAtom(display, b"_NET_WORKAREA", False))
    start, most, any_type = ctypes.c_long(0), ctypes.c_long(4), ctypes.c_ulong(0)
    answers = [ctypes.c_ulong() for _ in range(4)]  # its type, format, length, and what is left
    numbers = ctypes.POINTER(ctypes.c_long)()
    pointers = map(ctypes.byref, [*answers, numbers])
    x11.XGetWindowProperty(display, root, name, start, most, False, any_type, *pointers)
    if answers[2].value == 4:
        free = Area(*numbers[:4])
    x11.XFree(numbers)
    x11.XCloseDisplay(display)
    return monitors, free

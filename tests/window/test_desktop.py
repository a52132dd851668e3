"""The window opens on one monitor, and clear of the desktop's own bars."""

import os
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest

from gumdrop.window.tk_layer.desktop import MAC_DOCK, MAC_MENU_BAR, Area, work_area
from tests.helpers import ROOT, missing
from tests.window.conftest import new_desktop
from tests.window.seeing import until

LARGE, SMALL = Area(0, 0, 1920, 1080), Area(1920, 0, 1366, 768)
PANEL_HEIGHT = 120
GAMES = {
    "Taffy Tangle": ["-m", "gumdrop.games", "taffy"],
    "Gumdrop Gatherer": ["gumdrop_gatherer.py", "--rows=20", "--cols=20", "--target=900"],
}


@pytest.fixture
def desktop():
    """Two monitors side by side under Openbox, with a panel along the foot of the large one."""
    screen = new_desktop(LARGE.width + SMALL.width, LARGE.height)
    if not (shutil.which("openbox") and shutil.which("xrandr")):
        screen.close()
        missing("Two monitors need: sudo apt install openbox x11-xserver-utils libxinerama1")
    screen.programs = []
    try:
        for name, (left, top, width, height) in ("screen", LARGE), ("none", SMALL):
            shape = f"{width}/300x{height}/200+{left}+{top}"
            assert launch(screen, "xrandr", "--setmonitor", f"at-{left}", shape, name).wait() == 0
        launch(screen, "openbox", "--sm-disable")
        until(lambda: numbers(screen, screen.root, "_NET_WORKAREA"), "Openbox")
        add_panel(screen)
        yield screen
    finally:
        for program in screen.programs:
            program.kill()
            program.wait()
        screen.close()


def launch(desktop, *command):
    environment = {**os.environ, "DISPLAY": desktop.name}
    desktop.programs.append(subprocess.Popen(command, env=environment, cwd=ROOT))
    return desktop.programs[-1]


def numbers(desktop, window, name):
    found = window.get_full_property(desktop.display.intern_atom(name), 0)
    return list(found.value) if found else []


def add_panel(desktop):
    atom, top = desktop.display.intern_atom, LARGE.height - PANEL_HEIGHT
    panel = desktop.root.create_window(0, top, LARGE.width, PANEL_HEIGHT, 0, 0)
    strut = [0, 0, 0, PANEL_HEIGHT, *[0] * 7, LARGE.width - 1]
    dock = [atom("_NET_WM_WINDOW_TYPE_DOCK")]
    panel.change_property(atom("_NET_WM_STRUT_PARTIAL"), atom("CARDINAL"), 32, strut)
    panel.change_property(atom("_NET_WM_WINDOW_TYPE"), atom("ATOM"), 32, dock)

    def has_taken_its_room():
        panel.map()  # Openbox can miss a request made as it starts
        return numbers(desktop, desktop.root, "_NET_WORKAREA")[3] == top

    until(has_taken_its_room, "the panel")


def frame_of(desktop, title):
    """Return where a window lies, with its title bar and borders."""
    clients = [
        desktop.display.create_resource_object("window", number)
        for number in numbers(desktop, desktop.root, "_NET_CLIENT_LIST")
    ]
    if window := desktop.find_window(title, clients):
        place = window.query_tree().parent.get_geometry()
        return Area(place.x, place.y, place.width, place.height)
    return None


@pytest.mark.parametrize("title", GAMES)
@pytest.mark.parametrize(
    "free",
    [LARGE._replace(height=LARGE.height - PANEL_HEIGHT), SMALL],
    ids=["large", "small"],
)
def test_the_window_fits_the_monitor_that_the_pointer_is_on(desktop, title, free):
    desktop.root.warp_pointer(free.left + 50, free.top + 50)
    desktop.display.sync()
    launch(desktop, sys.executable, *GAMES[title])
    frame = until(lambda: frame_of(desktop, title), "the window")
    assert frame.within(free) == frame
    assert free.holds(frame.left, frame.top)
    assert frame.left + frame.width / 2 == pytest.approx(free.left + free.width / 2, abs=20)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is asked directly")
def test_on_a_mac_the_menu_bar_and_the_dock_are_left_free():
    root = Mock(winfo_screenwidth=lambda: 1440, winfo_screenheight=lambda: 900)
    root.tk.call.return_value, root.maxsize.return_value = "aqua", (1440, 790)
    assert work_area(root, (0, 0)) == Area(0, MAC_MENU_BAR, 1440, 790)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is asked directly")
@pytest.mark.parametrize("both", [(3360, 1055), (3360, 875), (1920, 1870)])
def test_with_two_monitors_on_a_mac_room_is_left_wherever_the_dock_may_be(both):
    root = Mock(winfo_screenwidth=lambda: 1440, winfo_screenheight=lambda: 900)
    root.tk.call.return_value, root.maxsize.return_value = "aqua", both
    left, top, width, height = work_area(root, (0, 0))
    assert min(left, 1440 - left - width, 900 - top - height) >= MAC_DOCK

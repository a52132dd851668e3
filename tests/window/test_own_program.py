"""A student's own program in a real window, under the kit's play.py."""

import signal
import time
from textwrap import dedent

import pytest

from tests.examples.stages import at_step
from tests.helpers import ROOT
from tests.student.conftest import kit, kit_zip, only_python  # noqa: F401 - fixtures
from tests.student.kits import FILE, bare_environment
from tests.window.seeing import until

COURSES_WRAPPER = ROOT / "tests/marking/games/course_library/simplegraphics.py"
START = "from simplegraphics import *\nopen_canvas(200, 100)\n"
LOOPS = {
    "in a function": """
        def count(board):
            for row in board:
                for value in row:
                    if value == 0:
                        value = 1
            return 1
        while count([[1]] * 99) > 0:
            pass
    """,
    "drawing": """
        while 1 > 0:
            clear_canvas()
            draw_filled_circle(50, 50, 20)
    """,
    "catching all": """
        while 2 > 0:
            try:
                for number in range(10 ** 9):
                    pass
            except:
                pass
    """,
}

# As IDLE does, this lives on after the program, and runs no exit hook.
AS_IN_IDLE = """
import os, runpy, sys
try:
    runpy.run_path(sys.argv[1], run_name="__main__")
except SystemExit:
    pass
print("ended", flush=True)
input()
os._exit(0)
"""


@pytest.fixture
def played(kit, desktop):  # noqa: F811
    from bench.desktop import App

    apps = []

    def start(source, *words, typed="", wrapper=None):
        kit.write(source)
        if wrapper:
            kit.write(wrapper.read_text("utf-8"), "simplegraphics.py")
        command = [kit.python, *(words or ["play.py"])]
        more = {"cwd": kit.folder, "env": bare_environment()}
        apps.append(App(desktop, command, "Graphics canvas", typed, **more))
        time.sleep(1.5)
        return apps[-1]

    yield start
    for app in apps:
        app.kill()


@pytest.mark.parametrize("how", ["closed", "Ctrl-C"])
@pytest.mark.parametrize("loop", LOOPS)
def test_an_endless_loop_is_ended_and_named(played, loop, how):
    source = START + dedent(LOOPS[loop])
    app = played(source)
    if how == "closed":
        app.ask_to_close()
    else:
        app.process.send_signal(signal.SIGINT)
    status, _, err = app.finish()
    number, line = next(each for each in enumerate(source.split("\n"), 1) if "while" in each[1])
    assert (status, "Traceback" in err, err.count("Stopped here")) == (130, False, 1)
    assert f"  {FILE}, line " in err
    assert "None" not in err
    assert "play.py" not in err
    assert err.endswith(f"  line {number}: {line}\n")


@pytest.mark.parametrize("wrapper", [None, COURSES_WRAPPER], ids=["ours", "the course's"])
def test_closing_a_game_that_waits_for_a_click_ends_it_quietly(played, wrapper):
    app = played(at_step(8), typed="3\n4\n90000\n", wrapper=wrapper)
    app.click(20, 20)
    time.sleep(1)
    app.ask_to_close()
    assert app.finish()[::2] == (0, "")


def test_closing_in_the_middle_of_a_move_blames_no_loop(played):
    moving = "while True:\n    wait_for_click()\n    print(flush=True)\n    time.sleep(0.25)\n"
    app = played(f"import time\n{START}{moving}")
    app.click(20, 20)
    app.process.stdout.readline()
    app.ask_to_close()
    assert app.finish()[::2] == (0, "")


def test_ctrl_c_at_a_game_that_waits_blames_no_loop(played):
    app = played(at_step(8), typed="3\n4\n90000\n")
    app.process.send_signal(signal.SIGINT)
    assert app.finish()[::2] == (130, "")


@pytest.mark.parametrize("wrapper", [None, COURSES_WRAPPER], ids=["ours", "the course's"])
def test_a_picture_that_was_never_refreshed_is_pointed_out_once(played, wrapper):
    source = at_step(8).replace("    refresh()\n", "")
    app = played(source, typed="3\n4\n90000\n", wrapper=wrapper)
    assert app.pixel(20, 20) == (0, 0, 0)
    assert "waiting for a click" in app.process.stderr.readline()
    assert "until you call refresh()" in app.process.stderr.readline()
    for _ in range(3):
        app.click(20, 20)
        time.sleep(0.3)
    app.ask_to_close()
    assert app.finish()[::2] == (0, "")


def test_a_crash_after_a_click_closes_the_window_and_gives_the_hint(played):
    source = at_step(8).replace("int(get_last_click_y() // CELL)", "get_last_click_y() // CELL")
    app = played(source, typed="3\n4\n90000\n")
    app.click(20, 20)
    status, _, err = app.finish()
    assert (status, "Hint: A click's x and y are floats" in err) == (1, True)


@pytest.mark.parametrize("script", [FILE, "play.py"])
@pytest.mark.parametrize("how", ["click", "close"])
def test_the_window_goes_in_an_editor_whose_python_lives_on(played, script, how):
    from Xlib import X

    source = f"{START}set_auto_refresh(False)\nclose_canvas_after_click()\n"
    app = played(source, "-c", AS_IN_IDLE, script)
    if how == "click":
        app.click(20, 20)
    else:
        app.ask_to_close()
    until(lambda: app.window.get_attributes().map_state == X.IsUnmapped, "the window to go")
    assert app.process.poll() is None


def test_a_window_that_is_left_open_stays_until_it_is_closed(played):
    app = played(START)
    assert app.process.poll() is None
    app.ask_to_close()
    assert app.finish()[::2] == (0, "")

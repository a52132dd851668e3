"""The wrapper, and the examples on it, in a real window."""

import dataclasses
import os
import random
import sys
import time
import zlib
from pathlib import Path
from textwrap import dedent

import pytest

from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.helpers import ROOT, run
from tests.window.seeing import frames, texts, until, until_it_says

COUNTER = """
open_canvas(300, 200)
clicks = 0
while True:
    clear_canvas()
    draw_string(f"{clicks} at {get_last_click_x()!r}, {get_last_click_y()!r}.", 150, 100, 12)
    wait_for_click()
    clicks += 1
"""


@pytest.fixture
def program(start, tmp_path):
    def launch(code, **more):
        path = code
        if not isinstance(code, Path):
            path = tmp_path / "program.py"
            path.write_text(f"from simplegraphics import *\n{dedent(code)}")
        kind = dataclasses.replace(KIND, title="Graphics canvas")
        return start(kind, command=[sys.executable, str(path)], ready=False, **more)

    return launch


@pytest.mark.parametrize("held", [0, 0.08, 0.25])
def test_each_click_arrives_once_as_floats(program, held):
    from Xlib import X

    player = program(COUNTER)
    until_it_says(player, "0 at")
    for click in range(1, 16):
        time.sleep(0.15 + click / 150)
        player.point(10 + click, 20)
        player.desktop.send(X.ButtonPress, 1)
        time.sleep(held)
        player.desktop.send(X.ButtonRelease, 1)
        until_it_says(player, f"{click} at {10 + click}.0, 20.0.")
    player.click(5, 5, button=4)  # the wheel
    player.keys("a")
    time.sleep(0.4)
    assert texts(player) == ["15 at 25.0, 20.0."]


@pytest.mark.parametrize(
    "code",
    [
        COUNTER,
        "open_canvas(99, 99)\nwhile True:\n    clear_canvas()\n    draw_string('0', 9, 9, 9)",
    ],
    ids=["waiting", "drawing"],
)
def test_closing_the_window_ends_the_program_quietly(program, code):
    player = program(code)
    until(lambda: any(frame["words"] for frame in frames(player)), "the first picture")
    player.ask_to_close()
    assert player.finish() == (0, "", "")


def scenes(count):
    """Return pictures that share shapes, in other colours and orders, and that overlap."""
    rng = random.Random(1)
    calls = [f"draw_filled_circle({x}, 50, 25)" for x in range(20, 140, 20)]
    calls += ["draw_rect(10, 30, 90, 40)", "draw_filled_oval(70, 50, 60, 12)"]
    calls += ["draw_line(0, 0, 140, 99)", "draw_string('XXXX', 70, 50, 20)"]
    calls += ["draw_filled_polygon(0, 99, 70, 0, 140, 99)", "draw_circle(70, 50, 30)"]
    return [
        "; ".join(
            f"set_color({rng.choice(['red', 'blue', 'gold'])!r}); "
            f"set_line_thickness({rng.choice([3, 3, 3, 7])}); {call}"
            for call in rng.choices(calls, k=rng.randint(3, 14))
        )
        for _ in range(count)
    ]


def pictures_shown(program, pictures, auto_refresh):
    lines = ["open_canvas(140, 100)", f"set_auto_refresh({auto_refresh})", "wait_for_click()"]
    for number, picture in enumerate(pictures):
        lines += [f"clear_canvas(); {picture}; refresh(); print({number}, flush=True); input()"]
    player = program("\n".join([*lines, "close_canvas()"]), film=True)
    time.sleep(0.5)
    player.click(1, 1)
    shown = []
    for _ in pictures:
        player.process.stdout.readline()
        shown.append(frames(player)[-1]["frame"])
        print(file=player.process.stdin, flush=True)
    assert player.finish() == (0, "", "")
    pixels = [zlib.decompress(Path(f"{player.log}.{frame}").read_bytes()) for frame in shown]
    return pixels, shown


def test_reused_shapes_give_the_same_pixels_with_no_frame_in_between(program):
    pictures = scenes(30)
    expected, _ = pictures_shown(program, pictures, auto_refresh=True)
    actual, numbers = pictures_shown(program, pictures, auto_refresh=False)
    assert len(set(expected)) == len(pictures)
    assert [at for at in range(len(pictures)) if actual[at] != expected[at]] == []
    assert numbers == list(range(numbers[0], numbers[0] + len(pictures)))


def in_a_window(desktop, code):
    environment = {**os.environ, "DISPLAY": desktop.name}
    done = run("-c", f"from simplegraphics import *\n{dedent(code)}", env=environment)
    assert done.stderr == ""
    return done.stdout.splitlines()


def test_a_redraw_touches_only_the_shapes_that_differ(desktop):
    code = """
        import cs1graphics
        def draw(colors):
            clear_canvas()
            for at, color in enumerate(colors.split()):
                if color != "gap":
                    set_color(color)
                    draw_filled_circle(40 * at, 20, 20)
            refresh()
        def watch(kind, name):
            real = getattr(kind, name)
            setattr(kind, name, lambda *given: (print(name, end=" "), real(*given)))
        open_canvas(200, 40)
        set_auto_refresh(False)
        draw("red blue red blue")
        watch(Canvas, "add"), watch(Canvas, "remove")
        watch(Circle, "setFillColor"), watch(Circle, "setDepth")
        for second in "blue", "white", "gap", "tan":
            draw(f"red {second} red blue")
            print()
        close_canvas()
    """
    assert in_a_window(desktop, code) == [
        "",
        "setFillColor ",
        "remove ",
        "setFillColor setDepth add ",
    ]


@pytest.mark.parametrize("auto_refresh", [True, False])
def test_a_wrong_call_raises_the_courses_error_at_once(desktop, auto_refresh):
    code = f"""
        def attempt(call):
            try:
                eval(call)
            except Exception as error:
                print(type(error).__name__)
        attempt("draw_circle(1, 1, 1)")
        attempt("wait_for_click()")
        open_canvas(50, 50)
        set_auto_refresh({auto_refresh})
        attempt("open_canvas(50, 50)")
        attempt("draw_string(5, 1, 1, 12)")
        attempt("draw_circle('1', 1, 1)")
        attempt("[0][get_last_click_x() // 40]")
        attempt("draw_filled_circle(1, 1, -1)")
        attempt("set_color('no such colour'), draw_line(1, 1, 2, 2)")
        close_canvas()
        attempt("refresh()")
    """
    errors = [*["RuntimeError"] * 3, *["TypeError"] * 3, *["ValueError"] * 2, "RuntimeError"]
    assert in_a_window(desktop, code) == errors


def test_it_lends_the_courses_names_and_no_others(desktop):
    code = "import cs1graphics\nprint(*set(dir()) - set(dir(cs1graphics)) - {'cs1graphics'})"
    names = {name for name in in_a_window(desktop, code)[0].split() if not name.startswith("__")}
    shapes = "circle", "oval", "rect", "polygon"
    assert names - {"annotations"} == {
        *(f"draw_{filled}{shape}" for shape in shapes for filled in ("", "filled_")),
        *("draw_line", "draw_polyline", "draw_string", "draw_image", "save_canvas_as_image"),
        *("open_canvas", "clear_canvas", "close_canvas", "close_canvas_after_click"),
        *("set_color", "set_color_rgb", "set_background_color", "set_background_color_rgb"),
        *("set_line_thickness", "set_auto_refresh", "refresh"),
        *("wait_for_click", "get_last_click_x", "get_last_click_y"),
    }


def test_tic_tac_toe_is_won_drawn_and_closed(program):
    player = program(ROOT / "examples/tic_tac_toe.py")

    def click(square, then):
        time.sleep(0.25)
        player.click(square % 3 * 100 + 50, square // 3 * 100 + 20)
        until_it_says(player, then)

    def play(squares, ending):
        for turn, square in enumerate(squares[:-1]):
            click(square, f"{'OX'[turn % 2]} to play")
        click(squares[-1], ending)

    until_it_says(player, "X to play")
    click(9, "X to play")  # under the board
    play([2, 0, 4, 1, 6], "X wins!")
    until(lambda: player.pixel(250, 50) == (255, 0, 0), "the X at the top right")
    click(0, "X to play")
    play([0, 1, 2, 4, 3, 5, 7, 6, 8], "A draw.")
    player.ask_to_close()
    assert player.finish() == (0, "", "")


def test_the_outline_runs_as_it_is(program):
    player = program(ROOT / "examples/outline.py")
    until_it_says(player, "It runs!")
    time.sleep(0.2)
    player.click(9, 9)
    assert player.finish() == (0, "", "")

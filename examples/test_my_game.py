"""Tests of your functions, on the assignment's worked examples.

Keep this file beside your game. Then press F5 here, or type:  python test_my_game.py
If you have pytest, plain  pytest  runs them too.

A test fails until you have written its function. They expect the outline's names
and the plain rules, so a challenge such as diagonals changes some right answers.
"""

import runpy
import traceback
from pathlib import Path
from types import SimpleNamespace


def no_questions(question: str = "") -> str:
    raise RuntimeError('Your game starts by itself. Call main() under: if __name__ == "__main__":')


# This loads the functions of the game_....py that you saved last.
files = sorted(Path(__file__).parent.glob("game_*.py"), key=lambda file: file.stat().st_mtime)
assert files, "No name beside this file starts with game_. Make your file, or rename it."
game = SimpleNamespace(**runpy.run_path(str(files[-1]), {"input": no_questions}))


def test_make_empty_board() -> None:
    board = game.make_empty_board(2, 3)
    assert board == [[0, 0, 0], [0, 0, 0]]

    board[0][0] = 1
    assert board == [[1, 0, 0], [0, 0, 0]], "each row must be a list of its own"


def test_fill_board() -> None:
    board = [[0, 3, 0]]
    game.fill_board(board)
    assert 0 not in board[0], "every gap should be filled"
    assert board[0][1] == 3, "a gumdrop that is there should stay"


def test_has_identical_neighbor() -> None:
    board = [
        [1, 3, 2, 1],
        [1, 4, 3, 3],
        [2, 4, 1, 3],
    ]
    assert game.has_identical_neighbor(board, 0, 0)
    assert game.has_identical_neighbor(board, 2, 1)
    assert game.has_identical_neighbor(board, 1, 2)
    assert not game.has_identical_neighbor(board, 2, 2)

    board = [
        [1, 2, 1],
        [3, 4, 3],
        [1, 2, 1],
    ]
    assert not game.has_identical_neighbor(board, 0, 0), "opposite edges do not touch"
    assert not game.has_identical_neighbor(board, 2, 2), "opposite edges do not touch"


def test_spread() -> None:
    board = [
        [4, 3, 2, 1],
        [1, 4, 3, 3],
        [2, -1, 4, 4],
        [3, 4, 4, 1],
    ]
    # The calls may return 3, 2, 0 or 5, 0. Both are right, if they end on this board.
    assert game.spread(board, 4) > 0
    game.spread(board, 4)
    assert board == [
        [4, 3, 2, 1],
        [1, -1, 3, 3],
        [2, -1, -1, -1],
        [3, -1, -1, 1],
    ]
    assert game.spread(board, 4) == 0, "nothing is left to mark"

    board = [[-1, 2, 4], [2, 2, 2], [4, 2, 4]]
    game.spread(board, 4)
    assert board == [[-1, 2, 4], [2, 2, 2], [4, 2, 4]], "opposite edges do not touch"


def test_replace() -> None:
    board = [[-1, -1, 2]]
    count = game.replace(board)
    assert board == [[0, 0, 2]]
    assert count in (2, None)  # None is right too, if your game counts them elsewhere


def test_gravity() -> None:
    board = [
        [1, 3, 2, 1],
        [1, 0, 0, 3],
        [2, 2, 0, 0],
        [0, 0, 0, 1],
    ]
    # From the bottom up, the calls return 8, 2, 1, 0. Other counts can be right too.
    assert game.gravity(board) > 0
    for _ in range(20):
        game.gravity(board)
    assert board == [
        [0, 0, 0, 0],
        [1, 0, 0, 1],
        [1, 3, 0, 3],
        [2, 2, 2, 1],
    ]
    assert game.gravity(board) == 0, "nothing is left to fall"


def test_calc_points() -> None:
    assert game.calc_points(2) == 20
    assert game.calc_points(4) == 40
    assert game.calc_points(5) == 250
    assert game.calc_points(9) == 450
    assert game.calc_points(10) == 1000


# To add a test, copy this one and give it another name that starts with test_.
# Make a small board, call your function, and assert what should then be true.
def test_a_gumdrop_falls_into_a_gap() -> None:
    board = [[3], [0]]
    game.gravity(board)
    assert board == [[0], [3]]


# Put your tests above this line. The rest runs them when there is no pytest.
if __name__ == "__main__":
    print("Testing", files[-1].name)
    for name, test in list(globals().items()):
        if name.startswith("test_"):
            try:
                test()
                print("passed ", name)
            except NotImplementedError as error:
                print("to do  ", name + ":", error)
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                print("FAILED ", name)
                print(f"          {Path(place.filename).name}, line {place.lineno}: {place.line}")
                print(f"          {type(error).__name__}: {str(error) or 'that is not true'}")
                for frame, _ in traceback.walk_tb(error.__traceback__):
                    if frame.f_code.co_name == name and "board" in frame.f_locals:
                        print("          The board was then", frame.f_locals["board"])

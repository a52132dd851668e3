"""Right programs of other designs. None of their functions may fail."""

import pytest

from tests.examples.starter import STARTER
from tests.marking.functions.samples import PLAIN, WRONG, edited, plus
from tests.marking.functions.test_marking import having, unwrapped

GAP_TESTS = ("[c] == 0", "[c] == GAP", "[c] != 0", "[c] != GAP", "[c] = 0", "[c] = GAP")
NAMES = "random.choice(['red', 'green', 'blue', 'yellow'])"
DIAGONALS = "(r, c + 1), (r-1, c-1), (r-1, c+1), (r+1, c-1), (r+1, c+1):"


def with_gap(gap, mark="-1", color="random.randint(1, 4)"):
    changes = "[0] * cols", "[GAP] * cols", "= -1", "= MARK", "random.randint(1, 4)", color
    return f"GAP, MARK = {gap}, {mark}\n" + edited(*GAP_TESTS, *changes)


def gravity(body, rest=""):
    return f"{PLAIN}\ndef gravity(board):\n    {body}\n{rest}"


AT_ONCE = "board[:] = map(list, zip(*(sorted(column, key=bool) for column in zip(*board))))"

# The functions trust a wall of 9s, and so test no edge.
IN_A_WALL = edited(
    *("row > 0 and ", "", "col > 0 and ", ""),
    *("row < len(board) - 1 and ", "", "col < len(board[0]) - 1 and ", ""),
    *("0 <= y < len(board) and 0 <= x < len(board[0]) and ", ""),
)

# R, G, B and Y are gumdrops, and a small letter is a marked one.
IN_LETTERS = edited(
    *("random.randint(1, 4)", "random.choice('RGBY')"),
    *("me = board[row][col]", "me = board[row][col].upper()"),
    *("board[r][c] == -1", "board[r][c] and board[r][c].islower()"),
    *("[x] = -1", "[x] = num.lower()", "line[c] == -1", "line[c].islower()"),
)

# Each with how many of the seven can still be shown to be right.
DESIGNS = {
    "colours_as_strings": (edited("random.randint(1, 4)", NAMES), 7),
    "everything_as_strings": (with_gap("''", "'white'", NAMES), 2),
    "none_for_a_gap": (with_gap("None"), 3),
    "colours_from_zero": (with_gap("-1", "-2", "random.randrange(4)"), 2),
    "marks_of_nine": (with_gap("0", "9"), 5),
    "marks_by_negating": (
        edited("[c] == -1", "[c] < 0", "[x] = -1", "[x] = -num"),
        6,
    ),
    "five_colours": (edited("randint(1, 4)", "randint(1, 5)"), 7),
    "three_colours_and_a_table": (
        "NAMES = {1: 'red', 2: 'blue', 3: 'tan'}\n"
        + edited(
            "randint(1, 4)", "randint(1, 3)", "me = board", "NAMES[board[row][col]]; me = board"
        ),
        6,
    ),
    "bombs": (edited("random.randint(1, 4)", "random.choice([1, 2, 3, 4] * 5 + [99])"), 7),
    "colour_count_from_input": (
        "KINDS = int(input('How many colours? '))\n" + edited("1, 4)", "1, KINDS)"),
        6,
    ),
    "colour_count_set_by_main": (
        "kinds = 0\n"
        + edited("1, 4)", "1, kinds)")
        + "def main():\n    global kinds\n    kinds = int(input())\nmain()\n",
        6,
    ),
    "colours_listed_by_main": (
        "kinds = []\n"
        + edited("random.randint(1, 4)", "random.choice(kinds)")
        + "def main():\n    kinds.extend(input().split())\nmain()\n",
        6,
    ),
    "fixed_size": (
        "ROWS = 8\nCOLS = 9\nLAST = ROWS - 1\n"
        + edited("len(board) - 1", "LAST", "len(board[0])", "COLS", "len(board)", "ROWS"),
        7,
    ),
    "columns_first_throughout": (
        plus("""
        def make_empty_board(rows, cols):
            return [[0] * rows for x in range(cols)]

        def gravity(board):
            before = [column[:] for column in board]
            for column in board:
                column.sort(key=bool)
            return int(board != before)
        """),
        6,
    ),
    "columns_as_first_parameter": (edited("board(rows, cols)", "board(cols, rows)"), 7),
    "x_then_y": (
        edited("(board, row, col):\n", "(board, x, y):\n    row, col = y, x\n"),
        6,
    ),
    "row_zero_at_the_bottom": (
        edited("range(len(board) - 1, 0, -1)", "range(len(board) - 1)", "[r - 1][c]", "[r + 1][c]"),
        6,
    ),
    "global_score": (
        "score = 0\n"
        + edited(
            "(numreplaced):\n",
            "(numreplaced):\n    global score\n    score += worth(numreplaced)\n"
            "def worth(numreplaced):\n",
        ),
        6,
    ),
    "caller_multiplies": (
        WRONG["points_each"][1] + "def turn(n):\n    each = calc_points(n)\n    return each * n\n",
        7,
    ),
    "points_from_a_region": (
        edited("points(numreplaced):\n", "points(region):\n    numreplaced = len(region)\n"),
        6,
    ),
    "settles_at_once_and_returns_nothing": (gravity(AT_ONCE), 7),
    "called_once_a_row": (
        edited("    return moved\n", "") + "def turn(b):\n    for row in b:\n        gravity(b)\n",
        7,
    ),
    "returns_whether_finished": (edited("return moved", "return moved == 0"), 7),
    "returns_a_new_board": (
        gravity(f"board = board[:]; {AT_ONCE}; return board", "def turn(b):\n    b = gravity(b)"),
        7,
    ),
    "gravity_refills": (gravity(f"{AT_ONCE}; fill_board(board)"), 6),
    "deals_and_refills_apart": (
        edited("if board[r][c] == 0:", "if True:")
        + "def refill(board, r, c):\n    board[r][c] = random.randint(1, 4)\n",
        6,
    ),
    "diagonals_throughout": (
        edited("(r, c + 1):", DIAGONALS)
        + "def has_identical_neighbor(board, row, col):\n"
        + "    rows = board[max(row - 1, 0) : row + 2]\n"
        + "    near = [line[max(col - 1, 0) : col + 2] for line in rows]\n"
        + "    return sum(line.count(board[row][col]) for line in near) > 1\n",
        7,
    ),
    "cells_as_objects": (
        """
class Cell:
    color = 0
def make_empty_board(rows, cols):
    return [[Cell() for c in range(cols)] for r in range(rows)]
def replace(board):
    for line in board:
        for cell in line:
            cell.color = max(cell.color, 0)
""",
        0,
    ),
    "wall_made_with_the_board": (
        IN_A_WALL
        + "def make_empty_board(rows, cols):\n"
        + "    inside = [[9] + [0] * cols + [9] for r in range(rows)]\n"
        + "    return [[9] * len(inside[0])] + inside + [[9] * len(inside[0])]\n",
        4,
    ),
    "wall_on_two_sides": (
        IN_A_WALL
        + "def make_empty_board(rows, cols):\n"
        + "    return [[0] * cols + [9] for r in range(rows)] + [[9] * (cols + 1)]\n",
        4,
    ),
    "wall_added_by_main": (
        IN_A_WALL + "def main(rows, cols):\n    add_wall(make_empty_board(rows + 2, cols + 2))\n",
        5,
    ),
    "letters": (IN_LETTERS, 4),
    "letters_dealt_under_another_name": (IN_LETTERS.replace("fill_board", "deal"), 3),
    "letters_with_dots_for_gaps": (
        IN_LETTERS.replace("[0] * cols", "['.'] * cols")
        .replace("[c] == 0", "[c] in (0, '.')")
        .replace("[c] = 0", "[c] = '.'"),
        2,
    ),
    "rows_as_strings": (
        "def make_empty_board(rows, cols):\n    return ['.' * cols for r in range(rows)]\n"
        "def has_identical_neighbor(board, row, col):\n"
        "    return board[row].find(board[row][col] * 2) >= 0\n",
        0,
    ),
    "columns_first_shown_by_the_drawing": (
        "def make_empty_board(rows, cols):\n    return [[0] * rows for x in range(cols)]\n"
        "def draw(board, x, y):\n    print(board[x][y])\n",
        1,
    ),
    "needs_a_package": (
        "import absent_package\n" + edited("random.randint", "absent_package.randint"),
        6,
    ),
}


@pytest.mark.parametrize("name", DESIGNS)
def test_another_design_is_never_failed(check, hand_in, name):
    code, right = DESIGNS[name]
    _, out = check(hand_in(code))
    assert (having("failed", out), "Failed" in out) == ([], False), out
    assert len(having("passed", out)) == right, out


@pytest.mark.parametrize("folder", [False, True])
def test_colours_read_from_a_file_beside_the_script(check, hand_in, folder):
    code = "with open('Colors.txt') as file:\n    KINDS = file.read().split()\n"
    code += edited("random.randint(1, 4)", "random.choice(KINDS)")
    path = hand_in({"game.py": code, "colors.txt": "red green blue tan"})
    assert len(having("passed", check(path.parent if folder else path)[1])) == 7
    path.with_name("colors.txt").unlink()
    assert having("not checked", check(path)[1]) == ["fill_board"]


def test_a_new_board_that_is_thrown_away_is_a_mistake(check, hand_in):
    code = gravity(f"board = board[:]; {AT_ONCE}; return board", "def turn(b):\n    gravity(b)")
    _, out = check(hand_in(code))
    assert (having("failed", out), "throws away" in unwrapped(out)) == (["gravity"], True)


def test_drawing_in_an_unset_window_excuses_no_mistake(check, hand_in):
    code = WRONG["copies_pieces"][1].replace("moved += 1", "moved += 1; paper.refresh()")
    code = f"from cs1graphics import *\n{code}def main():\n    global paper\n    paper = Canvas()\n"
    assert having("failed", check(hand_in(code))[1]) == ["gravity"]


def test_strict_still_fails_another_design(check, hand_in):
    _, out = check(hand_in(DESIGNS["five_colours"][0]), "--strict")
    assert "fill_board" in having("failed", out)


@pytest.mark.parametrize(
    "margin", ["", "def show(rows, cols):\n    open_canvas((cols + 2) * 40, (rows + 2) * 40)\n"]
)
def test_with_no_wall_untested_edges_are_a_mistake(check, hand_in, margin):
    _, out = check(hand_in(IN_A_WALL + margin))
    assert having("failed", out) == ["has_identical_neighbor", "spread"]


def test_one_stray_text_is_no_board_of_letters(check, hand_in):
    code = edited("board[r - 1][c] = 0", "board[r - 1][c] = '0'")
    assert having("failed", check(hand_in(code))[1]) == ["gravity"]


ONLY_ON_THIN_BOARDS = {
    "has_identical_neighbor": edited("    me = board", "    board[1][1]\n    me = board"),
    "make_empty_board": edited("    return board\n", "    return board[: 99 * (rows > 1)]\n"),
    "fill_board": edited(
        "def fill_board(board):\n",
        "def fill_board(board):\n    while len(board) * len(board[0]) == 1: pass\n",
    ),
}


@pytest.mark.parametrize("function", ONLY_ON_THIN_BOARDS)
def test_a_board_of_one_row_or_column_counts_only_when_strict(check, hand_in, function):
    path = hand_in(ONLY_ON_THIN_BOARDS[function])
    status, out = check(path, "--timeout", 1)
    assert (status, len(having("passed", out))) == (0, 7)
    assert "only on a board of one row or column" in unwrapped(out)
    assert function in having("failed", check(path, "--strict", "--timeout", 1)[1])


def test_a_crash_on_a_thin_board_hides_no_other_mistake(check, hand_in):
    code = ONLY_ON_THIN_BOARDS["has_identical_neighbor"].replace("col > 0 and ", "")
    _, out = check(hand_in(code))
    assert having("failed", out) == ["has_identical_neighbor"]
    assert "Check col > 0 first" in unwrapped(out)


@pytest.mark.parametrize(
    "made",
    [
        "[[0] * rows for c in range(cols)]",
        "[0] * (rows * cols)",
        "[[1] * cols for r in range(rows)]",
        "[[None] * cols for r in range(rows)]",
    ],
)
@pytest.mark.parametrize("rest", ["", STARTER.read_text("utf-8")], ids=["alone", "placeholders"])
def test_another_design_needs_the_rest_of_the_file_to_bear_it_out(check, hand_in, made, rest):
    _, out = check(hand_in(f"{rest}\ndef make_empty_board(rows, cols):\n    return {made}\n"))
    assert having("failed", out) == ["make_empty_board"]


def test_a_deal_with_no_4_passes_and_is_pointed_out(check, hand_in):
    status, out = check(hand_in(edited("randint", "randrange")))
    assert status == 0
    assert "randrange(1, 4) stops before 4" in unwrapped(out)
    assert "all seven are right, but fill_board never deals a 4" in out


def test_diagonals_in_only_one_function_are_a_disagreement(check, hand_in):
    _, out = check(hand_in(WRONG["diagonal_spread"][1]))
    assert "spread and has_identical_neighbor disagree" in unwrapped(out)


def test_a_deal_with_no_4_excuses_no_mistake_that_its_own_colours_show(check, hand_in):
    code = WRONG["wraps"][1].replace("randint", "randrange")
    assert having("failed", check(hand_in(code))[1]) == ["has_identical_neighbor"]

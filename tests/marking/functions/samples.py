"""Submissions made for these tests. None is a real student's work."""

from textwrap import dedent

# A plain right answer that follows the assignment's prose.
PLAIN = """\
import random

def make_empty_board(rows, cols):
    board = []
    for r in range(rows):
        board.append([0] * cols)
    return board

def fill_board(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                board[r][c] = random.randint(1, 4)

def has_identical_neighbor(board, row, col):
    me = board[row][col]
    if row > 0 and board[row - 1][col] == me:
        return True
    if row < len(board) - 1 and board[row + 1][col] == me:
        return True
    if col > 0 and board[row][col - 1] == me:
        return True
    if col < len(board[0]) - 1 and board[row][col + 1] == me:
        return True
    return False

def spread(board, num):
    marked = 0
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == -1:
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < len(board) and 0 <= x < len(board[0]) and board[y][x] == num:
                        board[y][x] = -1
                        marked += 1
    return marked

def replace(board):
    emptied = 0
    for line in board:
        for c in range(len(line)):
            if line[c] == -1:
                line[c] = 0
                emptied += 1
    return emptied

def gravity(board):
    moved = 0
    for r in range(len(board) - 1, 0, -1):
        for c in range(len(board[0])):
            if board[r][c] == 0 and board[r - 1][c] != 0:
                board[r][c] = board[r - 1][c]
                board[r - 1][c] = 0
                moved += 1
    return moved

def calc_points(numreplaced):
    if numreplaced >= 10:
        return numreplaced * 100
    if numreplaced >= 5:
        return numreplaced * 50
    return numreplaced * 10
"""


def edited(*changes):
    """Return PLAIN with each (old, new) change made."""
    text = PLAIN
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def plus(code):
    """Return PLAIN with more code after it. A function defined again replaces the first."""
    return PLAIN + dedent(code)


SIZED_BY_GLOBALS = edited("len(board) - 1", "LAST", "len(board[0])", "COLS", "len(board)", "ROWS")

RIGHT = {
    "plain": PLAIN,
    "top_down_gravity": edited("range(len(board) - 1, 0, -1)", "range(1, len(board))"),
    "replace_returns_nothing": edited("    return emptied\n", ""),
    "returns_boards": edited(
        *("randint(1, 4)\n", "randint(1, 4)\n    return board\n"),
        *("return emptied", "return board", "return moved", "return board, moved"),
    ),
    "answers_true_or_false": edited("return moved", "return moved > 0", "    return False\n", ""),
    "other_parameter_order": edited("neighbor(board, row, col)", "neighbor(row, col, board)"),
    "size_and_window_as_parameters": edited("gravity(board)", "gravity(canvas, board, rows, cols)"),
    "seeds_itself": edited(
        "def fill_board(board):\n", "def fill_board(board):\n    random.seed(7)\n"
    ),
    "settles_at_once": plus("""
        def gravity(board):
            columns = [sorted(column, key=bool) for column in zip(*board)]
            settled = [list(row) for row in zip(*columns)]
            moved = int(settled != board)
            board[:] = settled
            return moved
        """),
    "recursive_spread": plus("""
        STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

        def visit(board, r, c, num):
            if r not in range(len(board)) or c not in range(len(board[0])) or board[r][c] != num:
                return 0
            board[r][c] = -1
            return 1 + around(board, r, c, num)

        def around(board, r, c, num):
            return sum(visit(board, r + y, c + x, num) for y, x in STEPS)

        def spread(board, num):
            marks = [(r, c) for r, row in enumerate(board) for c, v in enumerate(row) if v == -1]
            return sum(around(board, r, c, num) for r, c in marks)
        """),
    "bare_main_and_more": plus("""
        def main():
            while True:
                try:
                    rows = int(input("Rows? "))
                except:
                    print("Again")
        main()
        print(calc_points(5))
        replace = input("Play again? ")
        exit()
        """),
    "draws_prints_and_sleeps": "from simplegraphics import *\nfrom time import sleep\n"
    + edited(
        "moved += 1",
        "moved += 1; draw_filled_circle(c * SIZE, r, 20); sleep(5); print(board); input()",
        "def make_empty_board",
        "SIZE = 40\nopen_canvas(400, 400)\n\ndef make_empty_board",
    ),
    "canvas_set_by_main": "from cs1graphics import *\npaper = None\nWHITE = Color('white')\n"
    + edited("marked += 1", "marked += 1; paper.add(Circle(20, Point(x, y))); paper.refresh()")
    + "class Candy(Drawable): pass\ndef play():\n    global paper\n    paper = Canvas()\n"
    + "    while True: paper.wait()\nplay()\n",
    "sizes_asked_at_top_level": 'ROWS = int(input("Rows? "))\nCOLS = int(input("Columns? "))\n'
    + f"LAST = ROWS - 1\n{SIZED_BY_GLOBALS}",
    "constants_and_tables": "TOP_ROW = 0\nKINDS = []\nfor n in range(4):\n    KINDS.append(n + 1)\n"
    + edited("random.randint(1, 4)", "random.choice(KINDS)", "row > 0", "row > TOP_ROW"),
    "constants_under_the_guard": edited("randint(1, 4)", "randint(1, KINDS)")
    + "if __name__ == '__main__':\n    KINDS = 4\n    while True: pass\n",
    "game_that_never_ends_on_import": plus("""
        def go():
            while True:
                pass
        score = go()
        """),
}

# Each has one mistake: (the function at fault, the code, words that the report must have).
WRONG = {
    "shared_rows": (
        "make_empty_board",
        edited("    return board\n", "    return [[0] * cols] * rows\n"),
        "repeats one list",
    ),
    "transposed": (
        "make_empty_board",
        edited(
            "empty_board(rows, cols)",
            "empty_board(n, m)",
            "range(rows)",
            "range(m)",
            "* cols",
            "* n",
        ),
        "swapped",
    ),
    "no_return": ("make_empty_board", edited("    return board\n", ""), "returns None"),
    "deals_zero": ("fill_board", edited("randint(1, 4)", "randint(0, 4)"), "stays 0"),
    "fractions": ("fill_board", edited("randint(1, 4)", "uniform(1, 4)"), "different values"),
    "overwrites": ("fill_board", edited("if board[r][c] == 0:", "if True:"), "Only a cell"),
    "one_colour": (
        "fill_board",
        edited(
            "random.randint(1, 4)",
            "new",
            "def fill_board(board):\n",
            "def fill_board(board):\n    new = random.randint(1, 4)\n",
        ),
        "same colour",
    ),
    "no_import": ("fill_board", edited("import random\n", ""), "NameError"),
    "no_import_hidden_by_a_star": (
        "fill_board",
        edited("import random", "from simplegraphics import *"),
        "relies on random",
    ),
    "wraps": (
        "has_identical_neighbor",
        edited("row > 0 and ", "", "col > 0 and ", ""),
        "wraps round",
    ),
    "wraps_sideways": ("has_identical_neighbor", edited("col > 0 and ", ""), "wraps round"),
    "off_the_edge": (
        "has_identical_neighbor",
        edited("row < len(board) - 1 and ", ""),
        "line 19: if board[row + 1][col] == me:",
    ),
    "square_boards_only": (
        "has_identical_neighbor",
        edited("col < len(board[0])", "col < len(board)"),
        "has_identical_neighbor(board, ",
    ),
    "never_up": ("has_identical_neighbor", edited("if row > 0 and", "if False and"), "above"),
    "diagonal_spread": (
        "spread",
        edited("(r, c + 1):", "(r, c + 1), (r-1, c-1), (r-1, c+1), (r+1, c-1), (r+1, c+1):"),
        "diagonal",
    ),
    "spread_wraps": ("spread", edited("0 <= y <", "y <", "0 <= x <", "x <"), "wraps round"),
    "skips_row_zero": (
        "spread",
        edited("0 <= y <", "0 < y <", "0 <= x <", "0 < x <"),
        "row 0 or column 0",
    ),
    "never_counts": ("spread", edited("marked += 1", "marked + 1"), "returns 0 after a change"),
    "loop_variable": ("replace", edited("line[c] = 0", "cell = 0"), "loop variable"),
    "counts_every_cell": (
        "replace",
        edited("                emptied += 1", "            emptied += 1"),
        "wrong count",
    ),
    "exits": ("replace", edited("return emptied", "exit()"), "SystemExit"),
    "kills_python": ("replace", edited("return emptied", "import os; os._exit(0)"), "made it stop"),
    "top_row_stays": ("gravity", edited("- 1, 0, -1)", "- 1, 1, -1)"), "top row never falls"),
    "copies_pieces": ("gravity", edited("                board[r - 1][c] = 0\n", ""), "copied"),
    "counts_gaps": ("gravity", edited(" and board[r - 1][c] != 0", ""), "moving a 0 onto a 0"),
    "works_on_a_copy": (
        "gravity",
        edited("moved = 0", "moved = 0; board = [r[:] for r in board]"),
        "not a copy",
    ),
    "endless": (
        "gravity",
        edited(
            "    return moved",
            "    while True:\n        try: print('x' * 999)\n        except: pass",
        ),
        "still running",
    ),
    "threshold": ("calc_points", edited(">= 5", "> 5"), "off by one"),
    "points_each": ("calc_points", edited("numreplaced * ", ""), "calc_points(0)"),
}

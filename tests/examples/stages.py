"""A student's file at each step of docs/learning.md, from the outline to a challenge."""

import ast
import re
from textwrap import indent

from tests.examples.starter import ANSWER
from tests.helpers import ROOT

OUTLINE = ROOT / "examples/outline.py"

DRAW_BOARD = """\
def draw_board(board):
    colors = {-1: "white", 1: "red", 2: "gold", 3: "blue", 4: "green"}
    clear_canvas()
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] != 0:
                set_color(colors[board[row][col]])
                draw_filled_circle(col * CELL + CELL / 2, row * CELL + CELL / 2, CELL / 2)
    refresh()
"""

DIAGONAL_NEIGHBORS = """\
def neighbors(board, row, col):
    found = []
    for r in range(max(row - 1, 0), min(row + 2, len(board))):
        for c in range(max(col - 1, 0), min(col + 2, len(board[0]))):
            if r != row or c != col:
                found.append(board[r][c])
    return found
"""

EXPLODE = """\
def explode(board, row, col):
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if 0 <= r < len(board) and 0 <= c < len(board[0]):
                board[r][c] = -1
"""

FINISH_TURN = """\
def finish_turn(board):
    removed = replace(board)
    while gravity(board) > 0:
        pass
    fill_board(board)
    return calc_points(removed)
"""

TURN_WITH_BOMBS = """\
        if board[row][col] == BOMB:
            explode(board, row, col)
            score += finish_turn(board)
        elif has_identical_neighbor(board, row, col):
            color = board[row][col]
            board[row][col] = -1
            while spread(board, color) > 0:
                pass
            score += finish_turn(board)
        print("Score:", score)
"""

DEAL_WITH_BOMBS = """\
                if random.randint(1, 50) == 1:
                    board[row][col] = BOMB
                else:
                    board[row][col] = random.randint(1, 4)
"""

# The finished main. Each line starts with the steps at which the file has it.
MAIN = """\
12345678 rows = int(input("How many rows? "))
12345678 cols = int(input("How many columns? "))
-2345678 target = int(input("What score will you play to? "))
12------ open_canvas(400, 200)
12------ draw_string("It runs! Click to close.", 200, 100, 16)
--345678 open_canvas(cols * CELL, rows * CELL)
--345678 set_background_color("black")
--345678 set_auto_refresh(False)
--345678 board = make_empty_board(rows, cols)
--345678 fill_board(board)
--345678 draw_board(board)
------78 score = 0
---4567- while True:
-------8 while score < target:
---45678     wait_for_click()
---45678     row = int(get_last_click_y() // CELL)
---45678     col = int(get_last_click_x() // CELL)
---45678     if has_identical_neighbor(board, row, col):
---45678         color = board[row][col]
---45678         board[row][col] = -1
---45678         while spread(board, color) > 0:
---45678             pass
---45678         removed = replace(board)
----5678         while gravity(board) > 0:
----5678             pass
-----678         fill_board(board)
------78         score += calc_points(removed)
------78         print("Score:", score)
---45678     draw_board(board)
-------8 print("You win!")
123----8 close_canvas_after_click()
"""

# The functions that are written at each step.
WRITTEN = {
    3: ["make_empty_board", "fill_board", "draw_board"],
    4: ["neighbors", "has_identical_neighbor", "spread", "replace"],
    5: ["gravity"],
    7: ["calc_points"],
}


def functions_in(source):
    nodes = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return {node.name: ast.get_source_segment(source, node) + "\n" for node in nodes}


def with_function(source, definition):
    """Put a definition in place of the one with its name, or else just before main."""
    ((name, _),) = functions_in(definition).items()
    if old := functions_in(source).get(name):
        return source.replace(old, definition)
    return source.replace("def main(", f"{definition}\n\ndef main(")


def at_step(step, outline=None):
    """Return the file once that many steps are done. Steps 9 and 10 are one challenge each."""
    source = outline or OUTLINE.read_text("utf-8")
    if step == 0:
        return source
    answer = ANSWER.read_text("utf-8").replace("EMPTY", "0").replace("MARKED", "-1")
    bodies = functions_in(answer.replace("-1 = -1", "").replace("0 = 0", "") + DRAW_BOARD)
    for name in [name for at, names in WRITTEN.items() if at <= step for name in names]:
        source = with_function(source, bodies[name])
    lines = [line.split(" ", 1) for line in MAIN.splitlines(keepends=True)]
    body = "".join(code for steps, code in lines if str(min(step, 8)) in steps)
    source = with_function(source, f"def main():\n{indent(body, '    ')}")
    if step == 9:
        return with_function(source, DIAGONAL_NEIGHBORS)
    return with_bombs(source) if step == 10 else source


def with_bombs(source):
    source = source.replace("CELL = 40", "BOMB = 5\nCELL = 40")
    source = source.replace('4: "green"', '4: "green", BOMB: "gray"')
    source = re.sub(r".* = random.randint\(1, 4\)\n", DEAL_WITH_BOMBS, source)
    source = re.sub(r"(?s) +if has_identical_neighbor.*?score\)\n", TURN_WITH_BOMBS, source)
    return with_function(with_function(source, EXPLODE), FINISH_TURN)

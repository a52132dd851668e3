"""A student's file at each step of docs/learning.md, from the outline to a challenge."""

import ast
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
    """Return the file once that many steps are done. Step 9 is the challenge."""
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
    return with_function(source, DIAGONAL_NEIGHBORS) if step == 9 else source

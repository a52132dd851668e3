"""The textbook game with faults that no slip of one word makes, and where each belongs."""
# ruff: noqa: E501

from typing import NamedTuple

from tests.marking.games.variants import ASK_COLS, ASK_ROWS, REFILL, SCORE, START, Variant

MAY_MOVE = "if has_neighbor(board, row, col, num):"
SPREADING = "while spread(board, num) > 0:\n                pass"
FALLING = "while gravity(board) > 0:\n                draw_board(board)"
SCORING = "score += calc_points(removed)"
DEALING = "board[row][col] = random.randint(1, 4)"

UNSTEERED = DEALING, "board[row][col] = random.sample([1, 2, 3, 4] * 3, 5)[row % 5]"


class Case(NamedTuple):
    name: str
    verdicts: str
    function: str  # that its first failure names
    words: str  # in that failure's place, sentence or hint
    edits: tuple[str, ...]

    @property
    def source(self):
        return Variant("", "right/textbook", edits=self.edits).source

    def __str__(self):
        return self.name.replace(" ", "_")


def adding(function):
    return "def main():", f"{function}\n\ndef main():"


def with_bombs(blast):
    return (
        *adding(f"def blow_up(board, row, col):\n{blast}\n"),
        *('"orange"]', '"orange", "black"]'),
        *(DEALING, "board[row][col] = 5 if random.random() > 0.96 else random.randint(1, 4)"),
        *(MAY_MOVE, "if num == 5 or has_neighbor(board, row, col, num):"),
        *(
            SPREADING,
            f"if num == 5:\n                blow_up(board, row, col)\n            {SPREADING}",
        ),
    )


NEAREST_FOUR = """
def pick(board, row, col, num):
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == num:
            board[r][c] = -1
"""
NEVER_REMEMBERS = """
def friends(board, row, col, num):
    found = [(row, col)]
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == num:
            found += friends(board, r, c, num)
    return found
"""
BY_A_LIST = (
    "board[row][col] = -1\n            " + SPREADING,
    "for r, c in friends(board, row, col, num):\n                board[r][c] = -1",
)
ONE_WAY_ONLY = """
def follow(board, row, col, num):
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == num:
            board[r][c] = -1
            follow(board, r, c, num)
            break
"""
ONE_WAY_FROM_EACH_NEIGHBOR = """
def set_out(board, row, col, num):
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == num:
            board[r][c] = -1
            follow(board, r, c, num)
"""
COUNTS_A_LOOP_TWICE = """
def friends(board, row, col, num):
    found, waiting = [], [(row, col)]
    while waiting:
        row, col = waiting.pop(0)
        found.append((row, col))
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == num:
                waiting += [] if (r, c) in found else [(r, c)]
    return found
"""
TOP_ONE_FIRST = """
def slide(board):
    for col in range(len(board[0])):
        left = [line[col] for line in board if line[col]]
        for row in range(len(board) - 1, -1, -1) if len(left) < len(board) else ():
            board[row][col] = left.pop(0) if left else 0
"""
WHOLE_COLUMNS = """
def top_up(board):
    for col in range(len(board[0])):
        for line in board if board[0][col] == 0 else ():
            line[col] = random.randint(1, 4)
"""
A_BONUS_INSTEAD = """
def reward(count):
    return 10 * count + (100 if count >= 10 else 50 if count >= 5 else 0)
"""
FROM_A_JAR = """
JAR = [random.randint(1, 4) for _ in range(300)]

def top_up(board):
    for line in board:
        for col in range(len(line)):
            if line[col] == 0 and JAR:
                line[col] = JAR.pop()
"""
DRAWING = """            if board[row][col] != 0:
                set_color("white" if board[row][col] == -1 else COLORS[board[row][col] - 1])
                draw_filled"""
IN_THE_LAST_COLOR_SET = """            if board[row][col] > 0:
                set_color(COLORS[board[row][col] - 1])
            draw_filled"""
IN_THE_LAST_COLOR_LISTED = """            set_color(COLORS[board[row][col] - 1])
            draw_filled"""
IS_DEAD = """
def is_dead(board):
    spots = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    return not any(has_neighbor(board, r, c, board[r][c]) for r, c in spots)
"""
DEALING_AGAIN = """if is_dead(board):
            board = [[0] * cols for _ in range(rows)]
            fill_board(board)
            draw_board(board)
        el"""
CAREFUL_BLAST = "    board[row][:] = [-1] * len(board[row])"
CARELESS_BLAST = "    board[row][col + 1] = -1"

# fmt: off
CASES = [Case(name, verdicts, function, words, tuple(edits)) for name, verdicts, function, words, *edits in [
    # Only a large board or a long game shows these.
    ("eight rows of fall", "PPPPFPPP", "main", "range(8)",
        FALLING, "for _ in range(8):\n                gravity(board)"),
    ("thirty rings of spread", "PPPFPPPP", "main", "too few",
        SPREADING, "for _ in range(30):\n                spread(board, num)"),
    ("deaf on the right", "PPPFPPPP", "main", "col < 12", MAY_MOVE, f"if col < 12 and {MAY_MOVE[3:]}"),
    ("deaf at the bottom", "PPPFPPPP", "main", "row < 12", MAY_MOVE, f"if row < 12 and {MAY_MOVE[3:]}"),
    ("shrinks without a word", "PPFPPPPP", "main", "How many rows?", ASK_ROWS, f"min(9, {ASK_ROWS})"),
    ("stops after 300 clicks", "PPPPPPPF", "main", "range(300)",
        "while score < target:", "for _ in range(300):\n        if score >= target:\n            break"),
    ("the jar runs out", "PPPPPFPP", "top_up", "gaps were left", *adding(FROM_A_JAR), REFILL, "top_up(board)"),
    ("a bomb that crashes", "PPPUPPPP", "blow_up", "on a special piece", *with_bombs(CARELESS_BLAST)),
    # These would hide other requirements.
    ("the nearest four", "PPPFPPPP", "pick", "board[r][c] = -1",
        *adding(NEAREST_FOUR), SPREADING, "pick(board, row, col, num)"),
    ("the nearest four and a bonus", "PPPFPPFP", "pick", "too few",
        *adding(NEAREST_FOUR + A_BONUS_INSTEAD), SPREADING, "pick(board, row, col, num)",
        SCORING, "score += reward(removed)"),
    ("never remembers", "PPPFPPPP", "friends", "RecursionError", *adding(NEVER_REMEMBERS), *BY_A_LIST),
    ("refills whole columns", "PPPPPFPP", "top_up", "line[col] = random",
        *adding(WHOLE_COLUMNS), REFILL, "top_up(board)"),
    ("a picture one move behind", "PPPFPPPP", "main", "draw_board is missing",
        "            draw_board(board)\n            time.sleep(0.1)\n", "",
        FALLING, "while gravity(board) > 0:\n                pass",
        REFILL + "\n            draw_board(board)", REFILL,
        "wait_for_click()\n        row", "wait_for_click()\n        draw_board(board)\n        row"),
    ("a board that is typed in", "FPPPPPPP", "", "never asks",
        f"    rows = {ASK_ROWS}\n    cols = {ASK_COLS}\n", "", "cols * 40, rows * 40", "160, 160",
        "[[0] * cols for _ in range(rows)]", "[[1, 1, 2, 3], [2, 3, 3, 4], [4, 1, 2, 4], [3, 1, 2, 2]]"),
    ("a score that is never started", "PPPPPPFP", "main", "Start it at 0", "    score = 0\n", ""),
    ("half a line", "PPPPFPPP", "gravity", "SyntaxError",
        "board[row][col] = board[row - 1][col]\n                board[row - 1][col] = 0\n                moved += 1",
        "board[row][col] = board[row - 1][col] if"),
    ("gaps in the last colour set", "PPPPPFPP", "", "gaps were left",
        DRAWING, IN_THE_LAST_COLOR_SET, REFILL, "pass"),
    ("gaps in the last colour listed", "PPPPFFPP", "main", "gravity is missing",
        DRAWING, IN_THE_LAST_COLOR_LISTED, FALLING, "pass", REFILL, "pass"),
    ("gaps and a score that starts again", "PPPPPFFP", "", "gaps were left",
        REFILL, "pass", SCORING, "score = calc_points(removed) + (score if score < 500 else 0)"),
    ("no fall and one new colour", "PPPPFFPP", "main", "gravity is missing",
        FALLING, "pass", REFILL, "board = [[each or 1 for each in line] for line in board]"),
    # Only a region that forks, or closes on itself, shows these.
    ("follows one path", "PPPFPPPP", "follow", "too few",
        *adding(ONE_WAY_ONLY), SPREADING, "follow(board, row, col, num)"),
    ("one path each way", "PPPFPPPP", "follow", "too few",
        *adding(ONE_WAY_ONLY + ONE_WAY_FROM_EACH_NEIGHBOR), SPREADING, "set_out(board, row, col, num)"),
    ("counts a square twice", "PPPPPPFP", "friends", "points are wrong",
        *adding(COUNTS_A_LOOP_TWICE), BY_A_LIST[0], f"size = len(friends(board, row, col, num))\n            {BY_A_LIST[1]}",
        SCORING, "score += calc_points(size)"),
    # Each of these two bugs can make the other look right.
    ("one path and one new colour", "PPPFPFPP", "follow", "too few",
        *adding(ONE_WAY_ONLY), SPREADING, "follow(board, row, col, num)",
        REFILL, "board = [[each or 1 for each in line] for line in board]"),
    ("one path and a jar", "PPPFPFPP", "follow", "too few",
        *adding(ONE_WAY_ONLY + FROM_A_JAR), SPREADING, "follow(board, row, col, num)", REFILL, "top_up(board)"),
    ("one path and a short fall", "PPPFFPPP", "follow", "too few",
        *adding(ONE_WAY_ONLY), SPREADING, "follow(board, row, col, num)", FALLING, "gravity(board)", *UNSTEERED),
    # Watching places these, with or without a mend.
    ("the top one lands first", "PPPPFPPP", "slide", "left.pop(0)", *adding(TOP_ONE_FIRST), FALLING, "slide(board)"),
    ("a bonus for a rate", "PPPPPPFP", "reward", "return 10 * count",
        *adding(A_BONUS_INSTEAD), SCORING, "score += reward(removed)"),
    ("the square of the size", "PPPPPPFP", "main", "removed * removed", SCORING, "score += removed * removed"),
    # The hint says what is wrong.
    ("reads the colour too late", "PPPFPPPP", "main", "Keep the colour in a variable first",
        "spread(board, num) > 0", "spread(board, board[row][col]) > 0"),
    ("the test never changes", "PPPPFPPP", "main", "changes more, so it never ends",
        FALLING, "more = gravity(board)\n            while more:\n                gravity(board)"),
    ("no import of time", "PPPFPPPP", "main", "needs: import time", "import time\n", ""),
    ("a misspelt name", "PPPPFPPP", "gravity", "baord on line",
        "board[row - 1][col] = 0", "baord[row - 1][col] = 0"),
    ("one list for every row", "PPFPPPPP", "main", "Every row is the same list",
        "[[0] * cols for _ in range(rows)]", "[[0] * cols] * rows"),
    ("rounds the click", "PPPFPPPP", "main", "get_last_click_y",
        "int(get_last_click_y()) // 40", "min(rows - 1, round(get_last_click_y() / 40))"),
]]

STILL_RIGHT = {
    "says its largest size": (ASK_ROWS, f"{ASK_ROWS}\n    if rows > 9:\n        rows = 9\n        print('I will use nine.')"),
    "draws every step of a fall": ("moved += 1", "moved += 1\n                draw_board(board)\n                time.sleep(0.3)"),
    "deals again when it is stuck": (*adding(IS_DEAD), MAY_MOVE, DEALING_AGAIN + MAY_MOVE),
    "ends when it is stuck": (*adding(IS_DEAD), "while score < target:", "while score < target and not is_dead(board):"),
    "deals first by choices": (
        "[[0] * cols for _ in range(rows)]", "[random.choices([1, 2, 3, 4], k=cols) for _ in range(rows)]"),
    "a bomb": with_bombs(CAREFUL_BLAST),
    "takes any event for a click": (
        "wait_for_click()\n        row", "spot = window.wait().getMouseLocation()\n        row",
        "get_last_click_y()", "spot.getY()", "get_last_click_x()", "spot.getX()",
        "open_canvas(", "global window\n    window = Canvas(", "clear_canvas()", "window.clear()",
        "set_color(", "shade = (", "close_canvas_after_click()", "window.close()",
        "draw_filled_circle(col * 40 + 20, row * 40 + 20, 20)",
        "drop = Circle(20, Point(col * 40 + 20, row * 40 + 20))\n"
        "                drop.setFillColor(shade)\n                window.add(drop)"),
}

PYTHON_2 = {
    "a long number first": (START, f"{START}BIG = 10L\n", SCORE, "print score"),
    "an old except": (START, f"{START}try:\n    pass\nexcept ValueError, error:\n    pass\n"),
    "a crash before xrange": (ASK_COLS, ASK_COLS[4:-1], "for _ in range(rows)", "for _ in xrange(rows)"),
}
# fmt: on

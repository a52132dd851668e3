"""Model-written games with one thing changed: to make one fault, to stay right, or to puzzle."""
# ruff: noqa: E501

from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gumdrop.marking.intake.submission import Submission
from tests.marking.games.longer_faults import FAULTS as LONGER_FAULTS

HERE = Path(__file__).parent


class Variant(NamedTuple):
    requirement: str  # the one that it breaks, or leaves in doubt
    game: str  # its file, as in "right/textbook"
    name: str = ""
    edits: tuple[str, ...] = ()  # old text, new text, old text, ...

    @property
    def source(self):
        text = (HERE / f"{self.game}.py").read_text(encoding="utf-8")
        for old, new in zip(self.edits[::2], self.edits[1::2], strict=True):
            assert old in text, f"{self.game}.py no longer has {old!r}"
            text = text.replace(old, new, 1)
        return text

    def __str__(self):
        return f"{self.requirement}-{self.game}-{self.name}".strip("-").replace(" ", "_")


def variants(*rows):
    return [
        Variant(broken, f"right/{game}", name, tuple(edits)) for broken, game, name, *edits in rows
    ]


def named(name):
    return next(each for each in RIGHT + STILL_RIGHT + FAULTS if str(each) == name)


def submitted(text, **more):
    main = PurePosixPath("game.py")
    return Submission("Made Up", main=main, sources={main: text}, **more)


RIGHT = [Variant("", f"{path.parent.name}/{path.stem}") for path in sorted(HERE.glob("right/*.py"))]

ASK_ROWS = 'int(input("How many rows? "))'
ASK_COLS = 'int(input("How many columns? "))'
ASK_TARGET = 'int(input("What score do you want to play to? "))'
SCORE = 'print("Your score is", score)'
CIRCLE = "draw_filled_circle(col * 40 + 20, row * 40 + 20, 20)"
REFILL = "fill_board(board)  # the gaps"
FALL = "while gravity(board) > 0:"
START = "import random\n"
REMOVE = "removed = replace(board)"
NINE_COLORS = (
    "randint(1, 4)",
    "randint(1, 9)",
    '"orange"]',
    '"orange", "pink", "cyan", "brown", "gray", "black"]',
)


def bomb_if(condition):
    blast = f"if {condition}:\n                board[row] = [-1] * cols\n            "
    return REMOVE, blast + REMOVE


def present_if(condition):
    return REMOVE, f"{REMOVE}\n            score += 250 * ({condition})"


# fmt: off
FAULTS = variants(
    ("R1", "textbook", "never calls main", "\nmain()", ""),
    ("R1", "textbook", "syntax error", "def main():", "def main()"),
    ("R1", "textbook", "misspelt import", START, "import randon\n"),
    ("R1", "textbook", "fixed size", ASK_ROWS, "8", ASK_COLS, "8"),
    ("R1", "textbook", "only square", ASK_COLS, "rows"),
    ("R1", "painter", "crash on the answer", '.split(",")', '.splt(",")'),
    ("R2", "textbook", "fixed target", ASK_TARGET, "1000"),
    ("R2", "silent", "fixed target", 'int(input("Goal: "))', "300"),
    ("R2", "handlers", "fixed target", 'int(input("target: "))', "500"),
    ("R2", "textbook", "crash on the answer", ASK_TARGET, ASK_TARGET + ".strip()"),
    ("R3", "textbook", "rows for columns", "rows = " + ASK_ROWS, "cols = " + ASK_ROWS,
        "cols = " + ASK_COLS, "rows = " + ASK_COLS),
    ("R3", "textbook", "window on its side", "cols * 40, rows * 40", "rows * 40, cols * 40"),
    ("R3", "textbook", "window far too small", "cols * 40, rows * 40", "200, 200"),
    ("R3", "textbook", "room for ten", "cols * 40, rows * 40", "400, 400"),
    ("R3", "textbook", "a row short", "clear_canvas()\n    for row in range(len(board)",
        "clear_canvas()\n    for row in range(len(board) - 1"),
    ("R3", "textbook", "holes", "randint(1, 4)", "randint(0, 4)"),
    ("R3", "textbook", "no such colour", "randint(1, 4)", "randint(1, 5)"),
    ("R3", "textbook", "squares", CIRCLE, "draw_filled_rect(col * 40, row * 40, 38, 38)"),
    ("R3", "textbook", "one colour", "COLORS[board[row][col] - 1]", "COLORS[0]"),
    ("R3", "textbook", "centred on corners", "col * 40 + 20, row * 40 + 20", "col * 40, row * 40"),
    ("R3", "sprites", "never refreshed", "label)\npaper.refresh()", "label)",
        "        paper.refresh()\n", "", "        paper.refresh()\n", ""),
    ("R3", "sprites", "added twice", "paper.add(label)", "paper.add(label)\npaper.add(label)"),
    ("R3", "chatty", "ignores the size", "    input(\"Press",
        "    rows = cols = 9\n    input(\"Press"),
    ("R4", "textbook", "wraps at the top", "row > 0 and board", "board"),
    ("R4", "textbook", "misses the left edge", "col > 0 and", "col > 1 and"),
    ("R4", "textbook", "off the bottom", "row < len(board) - 1", "row < len(board)"),
    ("R4", "textbook", "spreads once", "while spread(", "if spread("),
    ("R4", "textbook", "lone ones go", "if has_neighbor(board, row, col, num):", "if True:"),
    ("R4", "textbook", "skips the top row", "for r in range(len", "for r in range(1, len"),
    ("R4", "textbook", "the whole colour", " and has_neighbor(board, r, c, -1)", ""),
    ("R4", "textbook", "x for y", "_y()) // 40", "_x()) // 40 % rows", "col = int(get_last_click_x())",
        "col = int(get_last_click_y()) % (40 * cols)"),
    ("R4", "textbook", "rounds the click", "int(get_last_click_x()) // 40",
        "min(cols - 1, round(get_last_click_x() / 40))"),
    ("R4", "textbook", "spreads for ever", "spread(board, num) > 0", "spread(board, num) >= 0"),
    ("R4", "silent", "needs three", "len(group) > 1", "len(group) > 2"),
    ("R4", "silent", "one diagonal", "(0, -1), (-1, 0)]", "(0, -1), (-1, 0), (1, 1)]"),
    ("R4", "painter", "never upward", "(row - 1, col), (row + 1", "(row + 1"),
    ("R4", "handlers", "joins row ends", "index % self.cols > 0", "True"),
    ("R4", "handlers", "deaf", '"mouse click"', '"mouse clicked"'),
    ("R4", "bag", "lone ones go", "len(cells) < 2", "len(cells) < 1"),
    ("R4", "challenges", "needs three", "len(gone) > 1", "len(gone) > 2"),
    ("R5", "textbook", "no fall", FALL, "if False:"),
    ("R5", "textbook", "falls one row", FALL, "if gravity(board) > 0:"),
    ("R5", "textbook", "top row stays", "len(board) - 1, 0, -1", "len(board) - 1, 1, -1"),
    ("R5", "textbook", "not to the bottom", "len(board) - 1, 0, -1", "len(board) - 2, 0, -1"),
    ("R5", "textbook", "first column stays", "range(0, len(board[0]))", "range(1, len(board[0]))"),
    ("R5", "textbook", "crash", "moved += 1", "moves += 1"),
    ("R5", "silent", "falls upward", "stacks[x].append(", "stacks[x].insert(0, "),
    ("R5", "bag", "sorts the column", "key=bool", "key=str"),
    ("R5", "picky", "two passes", "for _ in range(rows):", "for _ in range(2):"),
    ("R6", "textbook", "always red", REFILL, "board = [[k or 1 for k in line] for line in board]"),
    ("R5", "textbook", "says boom", FALL, "if gravity(board) > 0:", "Your score is", "Boom! You have"),
    ("R4", "textbook", "one edge forgets a side", "if has_neighbor(board, row, col, num):",
        "if has_neighbor([line[:col + 1] for line in board] if row == rows - 1 and 0 < col < cols - 1"
        " else board, row, col, num):"),
    ("R8", "textbook", "compares text", ASK_TARGET, 'input("Score to reach? ")',
        "while score <", "while str(score) <"),
    ("R4", "textbook", "a float for an index", "int(get_last_click_y())", "get_last_click_y()",
        "int(get_last_click_x())", "get_last_click_x()"),
    ("R7", "textbook", "draws a number", SCORE, "draw_string(score, 20, 20, 12)"),
    ("R3", "textbook", "a float in a colour", '"orange"', "(255, 255 / 2, 0)"),
    ("R3", "textbook", "an unknown colour", '"orange"', '"tangerine"'),
    ("R4", "handlers", "plays on the release too", 'event.getDescription() == "mouse click" and ', ""),
    ("R6", "textbook", "no refill", REFILL, "pass"),
    ("R6", "textbook", "only the top row", REFILL, "fill_board(board[:1])"),
    ("R6", "textbook", "replaces all", "if board[row][col] == 0:\n", "if True:\n"),
    ("R6", "textbook", "crash", REFILL, "fill_board(bord)"),
    ("R6", "painter", "no refill", "grid[0, c] = int(random.random() * 4)", "grid[0, c] = None"),
    ("R6", "handlers", "grey gaps", "self.colors[index] = self.pick()",
        'self.colors[index] = "gray30"'),
    ("R6", "picky", "white gaps", "kind or random.randint(1, 4)", "kind or random.randint(0, 3)"),
    ("R7", "textbook", "five is small", "count >= 5", "count > 5"),
    ("R7", "textbook", "ten is middling", "count >= 10", "count > 10"),
    ("R7", "textbook", "never adds up", "score += calc", "score = calc"),
    ("R7", "textbook", "one short", "calc_points(removed)", "calc_points(removed - 1)"),
    ("R7", "textbook", "never scores", "score += calc", "calc"),
    ("R7", "textbook", "says combo", "score += calc_points(removed)",
        "score += calc_points(removed) + 5\n            print('Combo!')"),
    ("R7", "textbook", "crash", "count * 50", "count * fifty"),
    ("R7", "silent", "nine is large", "n > 9", "n > 8"),
    ("R7", "silent", "four is middling", "n > 4", "n > 3"),
    ("R7", "silent", "never adds up", "total += worth", "total = worth"),
    ("R7", "silent", "not for each", "return n * (", "return ("),
    ("R7", "bag", "too generous", "50 * (len", "100 * (len"),
    ("R7", "sprites", "five is small", "len(group) < 5", "len(group) <= 5"),
    ("R7", "chatty", "pays for lone ones", 'print("That one is on its own.")', "score += 10"),
    ("R4", "textbook", "bombs and a wrong corner", *bomb_if("random.random() < 0.25"),
        "board[row][col] = -1\n", "board[row][col] = -1\n"
        "            if (row, col) == (0, 0):\n                board[-1][-1] = -1\n"),
    ("R5", "textbook", "bombs and a short fall", *bomb_if("random.random() < 0.25"),
        FALL, "if gravity(board) > 0:"),
    ("R7", "textbook", "presents and five is small", *present_if("random.random() < 0.25"),
        "count >= 5", "count > 5"),
    ("R8", "textbook", "must be passed", "score < target", "score <= target"),
    ("R8", "textbook", "must be exact", "score < target", "score != target"),
    ("R8", "textbook", "never ends", "score < target", "True"),
    ("R8", "textbook", "ends after a move", SCORE, SCORE + "\n            break"),
    ("R8", "textbook", "own target", "score < target", "score < 1000"),
    ("R8", "textbook", "crash", '"You win!"', '"You win with " + score'),
    ("R8", "silent", "must be passed", "total >= goal", "total > goal"),
    ("R8", "silent", "must be exact", "total >= goal", "total == goal"),
    ("R8", "silent", "never ends", "total >= goal", "False"),
    ("R8", "handlers", "plays on", "self.won = True", "pass"),
    ("R8", "painter", "ends at half", "score < target", "score < target / 2"),
    ("R8", "picky", "must be passed", "score < target", "score <= target"),
)

STILL_RIGHT = variants(
    ("", "textbook", "a click after the flash", "time.sleep(0.1)", "wait_for_click()"),
    ("", "textbook", "a click for the refill", REFILL,
        "draw_board(board)\n            wait_for_click()\n            " + REFILL),
    ("", "textbook", "rewraps its output", START,
        START + "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\n"),
    ("", "textbook", "reads standard input", ASK_ROWS,
        "int(print('How many rows?') or __import__('sys').stdin.readline())"),
    ("", "textbook", "sets a signal handler", START,
        START + "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\n"),
    ("", "textbook", "calls Windows", START, START + "import ctypes, winsound\n"
        "ctypes.windll.shcore.SetProcessDpiAwareness(1)\nwinsound.Beep(440, 90)\n"),
    ("", "textbook", "plays music on a thread", START,
        START + "import threading\nthreading.Thread(target=print, daemon=True).start()\n"),
    ("", "textbook", "counts to ten million", "time.sleep(0.1)",
        "for tick in range(10_000_000):\n                pass"),
    ("", "textbook", "counts with while", "time.sleep(0.1)",
        "tick = 0\n            while tick < 10**7:\n                tick += 1"),
    ("", "textbook", "confetti at the end", "close_canvas_after_click()",
        "set_color('pink')\n    for _ in range(9):\n        wait_for_click()\n"
        "        draw_filled_circle(get_last_click_x(), get_last_click_y(), 18)"),
    ("", "textbook", "ends on a canvas of its own", "close_canvas_after_click()",
        "close_canvas()\n    last = Canvas()\n    print(last.wait().getDescription())\n    last.close()"),
    ("", "textbook", "the FAQ's cure", "    clear_canvas()\n",
        "    set_auto_refresh(False)\n    clear_canvas()\n", CIRCLE, CIRCLE + "\n    refresh()"),
    ("", "textbook", "a hidden bomb", "    score = 0\n",
        "    score, bomb = 0, (random.randrange(rows), random.randrange(cols))\n",
        "            removed = replace(board)\n", "            if board[bomb[0]][bomb[1]] == -1:\n"
        "                board[bomb[0]] = [-1] * cols\n            removed = replace(board)\n"),
    ("", "sprites", "finds an equal shape", "paper.add(label)", "paper.add(label)\n"
        "class Same(Text):\n    __hash__ = Text.__hash__\n"
        "    __eq__ = lambda _, other: other is label\nassert Same('') in paper"),
    ("", "textbook", "score shown late", SCORE, "pass", "        wait_for_click()",
        "        print('Score', score - calc_points(0))\n        wait_for_click()"),
    ("", "textbook", "shows only each gain", SCORE,
        'print("You scored", calc_points(removed), "points")'),
    ("", "textbook", "enter after each move", SCORE, 'input("Press Enter to go on")'),
    ("", "textbook", "two last clicks", 'print("You win!")', "wait_for_click()"),
    ("", "textbook", "spins at the end", "close_canvas_after_click()", "while True:\n        pass"),
    ("", "textbook", "leaves by os._exit", "close_canvas_after_click()",
        "__import__('os')._exit(0)"),
    ("", "textbook", "click to start", "    score = 0\n", "    score = 0\n    wait_for_click()\n"),
    ("", "textbook", "a popup after each move", SCORE, "draw_filled_rect(30, 60, 140, 50)\n"
        "            set_color('black')\n            draw_string('Nice', 100, 85, 12)\n"
        "            wait_for_click()\n            draw_board(board)"),
    ("", "textbook", "two colours", "randint(1, 4)", "randint(1, 2)"),
    ("", "textbook", "nine colours", *NINE_COLORS),
    ("", "textbook", "gumdrops in each row", "How many rows?", "How many gumdrops in each column?",
        "How many columns?", "How many gumdrops in each row?"),
    ("", "textbook", "a new window each move", "    clear_canvas()\n",
        "    close_canvas()\n    open_canvas(40 * len(board[0]), 40 * len(board))\n"),
    ("", "textbook", "a hidden present", "score += calc_points(removed)",
        "score += calc_points(removed) + 500 * (random.random() < 0.1)"),
    ("", "textbook", "a present in ten moves", *present_if("random.randint(1, 10) == 7")),
    ("", "textbook", "a present in three moves", *present_if("random.random() < 0.33")),
    ("", "textbook", "a bomb in ten moves", *bomb_if("random.randint(1, 10) == 7")),
    ("", "textbook", "a bomb in five moves", *bomb_if("random.randint(1, 5) == 1")),
    ("", "textbook", "a bomb in three moves", *bomb_if("random.random() < 0.33")),
    ("", "textbook", "refuses a low target", "    score = 0\n",
        "    score = 0\n    assert target >= 100\n"),
    ("", "textbook", "a screen after each move", SCORE, "clear_canvas()\n"
        "            draw_string('Nice one', 100, 85, 12)\n"
        "            wait_for_click()\n            draw_board(board)"),
    ("", "textbook", "deals again at once", SCORE, SCORE + "\n            if score >= target:\n"
        "                score, board = 0, [[0] * cols for _ in range(rows)]\n"
        "                fill_board(board)\n                draw_board(board)"),
    ("", "textbook", "shades of each colour", "COLORS[board[row][col] - 1])",
        "tuple(v + random.randint(0, 25) for v in COLORS[board[row][col] - 1]))",
        '"red", "green", "blue", "orange"', "(220, 0, 0), (0, 200, 0), (0, 0, 220), (220, 200, 0)"),
    ("", "textbook", "domes on a base",
        CIRCLE, "draw_filled_circle(col * 40 + 20, row * 40 + 18, 15)"
        "\n                draw_filled_rect(col * 40 + 5, row * 40 + 18, 30, 17)"),
    ("", "textbook", "numbered", CIRCLE, CIRCLE + "\n                set_color('black')\n"
        "                draw_string(str(board[row][col]), col * 40 + 20, row * 40 + 20, 12)"),
    ("", "textbook", "prints the board", SCORE, "print(*board, score, sep='\\n')"),
    ("", "textbook", "a name for the scores", "    rows = int",
        "    input('Your name for the high scores: ')\n    rows = int"),
    ("", "textbook", "too small to play", "    open_canvas", "    if min(rows, cols) < 8:\n"
        "        raise SystemExit('At least 8 by 8')\n    open_canvas"),
    ("", "textbook", "a largest board", "rows?", "rows (up to 10)?", "cols * 40, rows * 40",
        "400, 400"),
    ("", "textbook", "its width is its rows", "How many rows?", "Width (rows):",
        "How many columns?", "Height (columns):"),
    ("", "textbook", "reads the answers back", ASK_TARGET,
        ASK_TARGET + "\n    input(f'{rows} rows, {target} points. Hit enter to begin')"),
    ("", "textbook", "asks for a background", "    open_canvas", "    shade = input('Color? ')\n"
        "    open_canvas", "    board = [[0]", "    set_background_color(shade)\n    board = [[0]"),
    ("", "textbook", "a difficulty by name", "    rows = int",
        "    level = input('Difficulty (easy, medium, hard): ')\n    rows = int", "    score = 0\n",
        "    score = {'easy': 0, 'medium': 0, 'hard': 0}[level]\n"),
    ("", "textbook", "a key to go on", SCORE,
        "if input('Type c to continue or q to quit: ') != 'c':\n                break"),
    ("", "challenges", "presents fill their cell", "40 * c + 6, 40 * r + 6, 28, 28",
        "40 * c, 40 * r, 40, 40",
        "random.randint(1, 20) == 7", "random.randint(1, 6) == 6"),
    ("", "challenges", "bombs among the colours", '"violet"]', '"bomb"]'),
    ("", "challenges", "lucky seven", "score += 200", "score += 9 * (random.randint(1, 10) == 7) + 200"),
    ("", "challenges", "no score shown", 'print("Score:", score)', "pass"),
    ("", "confirm", "a key to start", "kinds = {",
        "window.add(Text('Press space', 9, Point(50, 9)))\n"
        "while window.wait().getKey() != ' ':\n    pass\nwindow.clear()\nkinds = {"),
    ("", "bag", "catches everything", "        wait_for_click()\n",
        "        try:\n            wait_for_click()\n        except:\n            continue\n"),
    ("", "silent", "a seeded generator", "from random import choice",
        "from random import Random\nchoice = Random(7).choice"),
    ("", "sprites", "spare rows above the window", "label = Text(",
        "spare = [Drop(-1, c) for c in range(cols)]\nlabel = Text("),
    ("", "upward", "native threads", "configureMathMode()",
        "configureMathMode()\nconfigureNativeThreading()",
        "stopEventHandling()", "lienzo.close()", "startEventHandling()\nlienzo.close()",
        "while True:\n    __import__('time').sleep(0.1)"),
)

PUZZLES = variants(
    ("R1", "textbook", "our board", START, START + "from board import calc_points as worth\n"),
    ("R1", "textbook", "our package", START, START + "import gumdrop\n"),
    ("R1", "textbook", "python 2 print", 'print("You win!")', 'print "You win!"'),
    ("R1", "textbook", "python 2 input", ASK_ROWS, "int(raw_input('Rows? '))"),
    ("R1", "textbook", "an older python", START, START + "__import__('time').clock()\n"),
    ("R1", "textbook", "a Windows keyboard", START, START + "import msvcrt, not_here\n"),
    ("R1", "textbook", "pygame", START, "import pygame\n"),
    ("R1", "textbook", "turtle", START, "import turtle\nturtle.Screen()\n"),
    ("R1", "textbook", "tkinter", START, "import tkinter\ntkinter.Tk()\n"),
    ("R1", "textbook", "a file left at home", START, "open('colors.txt')\n"),
    ("R1", "textbook", "an odd separator", "rows = " + ASK_ROWS, "pass", "cols = " + ASK_COLS,
        "rows, cols = map(int, input('rows|columns: ').split('|'))"),
    ("R1", "textbook", "enter for the usual", ASK_ROWS,
        "int(input('Press Enter for 8 rows, or type a number: ') or 8)"),
    ("R2", "textbook", "a menu of targets", ASK_TARGET,
        "[500, 5000][int(input('Which score? 1) 500 2) 5000: ')) - 1]"),
    ("R2", "textbook", "in hundreds", ASK_TARGET, "100 * int(input('Target, in hundreds: '))"),
    ("R8", "textbook", "a secret difficulty", "    rows = int",
        "    level = input('Difficulty? ')\n    rows = int", "    score = 0\n",
        "    score = {'novice': 0}[level]\n"),
    ("R8", "textbook", "a highest target", ASK_TARGET,
        "min(1000, int(input('Target (at most 1000): ')))"),
    ("R3", "textbook", "pictures from files", CIRCLE, "draw_image('drop.gif', col * 40, row * 40)"),
    ("R3", "textbook", "letters", CIRCLE, "draw_string('O', col * 40 + 20, row * 40 + 20, 20)"),
    ("R3", "textbook", "window of one size", "cols * 40, rows * 40", "520, 520"),
    ("R3", "textbook", "outlines", "draw_filled_circle", "draw_circle"),
    ("R3", "textbook", "a honeycomb", "col * 40 + 20, row", "col * 36 + 15 + row % 2 * 18, row"),
    ("R7", "textbook", "red is worth double", "score += calc_points(removed)",
        "score += calc_points(removed) * (1 + (num == 1))"),
    ("R7", "textbook", "a miss costs points", "        if has_neighbor(board, row, col, num):",
        "        score -= 10 * (not has_neighbor(board, row, col, num))\n"
        "        if has_neighbor(board, row, col, num):"),
    ("R4", "textbook", "orange clears its row", "            board[row][col] = -1\n",
        "            board[row][col] = -1\n            if num == 4:\n"
        "                board[row] = [-1] * cols\n"),
    ("R8", "textbook", "three moves only", SCORE,
        "COLORS.append('')\n            if len(COLORS) == 7:\n"
        "                sys.exit(print('Out of moves'))", START, "import random, sys\n"),
    ("R8", "textbook", "three moves and game over", SCORE,
        "COLORS.append('')\n            if len(COLORS) == 7:\n"
        "                sys.exit(print('Game over.'))", START, "import random, sys\n"),
    ("R7", "textbook", "presents and four is middling", *present_if("random.random() < 0.25"),
        "count >= 5", "count >= 4"),
    ("R7", "textbook", "presents on nine colours", *NINE_COLORS,
        *present_if("random.randrange(6) == 3")),
    ("R4", "textbook", "bombs on nine colours", *NINE_COLORS, *bomb_if("random.randrange(6) == 3")),
    ("R4", "textbook", "rare bombs on nine colours", *NINE_COLORS, *bomb_if("random.random() < 0.2")),
    ("R7", "bag", "a present by chance", "score += len", "score += 250 * (random.random() < 0.2) + len"),
    ("R8", "textbook", "crash on a low target", "    open_canvas",
        "    stars = 300 // (target // 100)\n    open_canvas"),
)
# fmt: on

FAULTS += variants(*LONGER_FAULTS)

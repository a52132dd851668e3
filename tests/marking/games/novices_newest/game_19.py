# Final project: gumdrop matching game
# The window is always 600 wide and the gumdrops are sized to fit it.

from simplegraphics import *
import random
import copy

state = {"score": 0}
POINTS = [(10, 100), (5, 50), (0, 10)]


def ask():
    for key, prompt in [("rows", "How many rows tall? "),
                        ("cols", "How many columns wide? "),
                        ("goal", "What score wins? ")]:
        while key not in state:
            try:
                state[key] = int(input(prompt))
            except ValueError:
                print("Numbers only please.")
    state["box"] = 600 // max(state["rows"], state["cols"])


def any_color():
    return random.choice(["firebrick", "goldenrod", "steelblue", "olivedrab"])


def view(board):
    box = state["box"]
    set_auto_refresh(False)
    clear_canvas()
    for r in range(state["rows"]):
        for c in range(state["cols"]):
            set_color(board[r][c])
            draw_filled_circle(c * box + box / 2, r * box + box / 2, box * 0.45)
    set_color("black")
    draw_string("Score: " + str(state["score"]), 300, 625, 18)
    set_auto_refresh(True)


def flood(board, r, c, color):
    if r in range(state["rows"]) and c in range(state["cols"]) and board[r][c] == color:
        board[r][c] = "X"
        flood(board, r, c + 1, color)
        flood(board, r, c - 1, color)
        flood(board, r + 1, c, color)
        flood(board, r - 1, c, color)


def flip(board):
    return [list(line) for line in zip(*board)]


def tidy(board):
    # flip it so the columns are lists, fix them, then flip it back
    columns = flip(board)
    for column in columns:
        while "X" in column:
            column.remove("X")
            column.insert(0, any_color())
    return flip(columns)


def turn(board):
    wait_for_click()
    r = int(get_last_click_y() / state["box"])
    c = int(get_last_click_x() / state["box"])
    if r >= state["rows"] or c >= state["cols"]:
        return board
    trial = copy.deepcopy(board)
    flood(trial, r, c, board[r][c])
    gone = sum(line.count("X") for line in trial)
    if gone < 2:
        return board
    for least, each in POINTS:
        if gone >= least:
            state["score"] += gone * each
            break
    return tidy(trial)


ask()
open_canvas(600, 650)
board = [[any_color() for c in range(state["cols"])] for r in range(state["rows"])]
view(board)
while state["score"] < state["goal"]:
    board = turn(board)
    view(board)
draw_string("You won! Click to quit.", 300, 300, 30)
close_canvas_after_click()

# Gumdrop Gatherer game
# CSC 110 - assignment 6
# Match gumdrops by clicking on them.

from simplegraphics import *
import random

WINDOW = 600
SHADES = ["firebrick", "forestgreen", "royalblue", "goldenrod"]


def open_window(rows, cols):
    """Opens the window and returns the size of one square."""
    box = WINDOW // cols
    open_canvas(WINDOW, WINDOW)
    set_background_color("ivory")
    return box


def draw_gumdrops(board, box):
    """Draws the board."""
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[r])):
            set_color(board[r][c])
            draw_filled_circle(c * box + box / 2, r * box + box / 2, box / 2 - 2)


def region(board, r, c):
    """Finds the gumdrops joined to this one."""
    joined = {(r, c)}
    edge = [(r, c)]
    while edge:
        new_edge = []
        for (i, j) in edge:
            for (y, x) in [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]:
                if y >= 0 and x >= 0 and y < len(board) and x < len(board[0]):
                    if board[y][x] == board[r][c] and (y, x) not in joined:
                        joined.add((y, x))
                        new_edge.append((y, x))
        edge = new_edge
    return joined


def update(board, joined):
    """Removes, drops and adds new ones."""
    for c in range(len(board[0])):
        put = len(board) - 1
        for r in range(len(board) - 1, -1, -1):
            if (r, c) not in joined:
                board[put][c] = board[r][c]
                put -= 1
        for r in range(put + 1):
            board[r][c] = random.choice(SHADES)


def score_move(n):
    if n >= 10:
        return n * 100
    if n >= 5:
        return n * 50
    return n * 10


def main():
    rows = int(input("Number of rows? "))
    cols = int(input("Number of columns? "))
    target = int(input("Score to reach? "))
    board = []
    for r in range(rows):
        board.append([random.choice(SHADES) for c in range(cols)])
    box = open_window(rows, cols)
    draw_gumdrops(board, box)
    score = 0
    while score < target:
        wait_for_click()
        r = int(get_last_click_y() / box)
        c = int(get_last_click_x() / box)
        if r < rows and c < cols:
            joined = region(board, r, c)
            if len(joined) > 1:
                update(board, joined)
                score += score_move(len(joined))
                draw_gumdrops(board, box)
                print("You have", score, "points")
    print("Game over, thanks for playing")
    close_canvas()


main()

# Gumdrop Gatherer with BOMBS
# Jake Sullivan & Omar Haddad
# Extra credit: now and then a bomb (black, with a fuse) drops in.
# Clicking it blows up the 3x3 square around it.
import random
import time

from simplegraphics import *

BOMB = "black"
COLORS = ["red", "blue", "green", "gold"]

def drawCell(board, r, c):
    set_color("light gray")
    draw_filled_rect(c * 40, r * 40, 40, 40)
    if board[r][c] is not None:
        set_color(board[r][c])
        draw_filled_circle(c * 40 + 20, r * 40 + 20, 17)
    if board[r][c] == BOMB:
        set_color("orange")
        set_line_thickness(3)
        draw_line(c * 40 + 28, r * 40 + 10, c * 40 + 35, r * 40 + 3)

def getTargets(board, r, c):
    everywhere = [(y, x) for y in range(len(board)) for x in range(len(board[0]))]
    if board[r][c] == BOMB:
        print("KABOOM!!!")
        return [(y, x) for y, x in everywhere if abs(y - r) <= 1 and abs(x - c) <= 1]
    group = [(r, c)]
    for gy, gx in group:
        for y, x in everywhere:
            if abs(y - gy) + abs(x - gx) == 1 and board[y][x] == board[r][c] and (y, x) not in group:
                group.append((y, x))
    return group

def dropStep(board):
    moved = False
    for r in range(len(board) - 1, 0, -1):
        for c in range(len(board[0])):
            if board[r][c] is None and board[r - 1][c] is not None:
                board[r][c], board[r - 1][c] = board[r - 1][c], None
                drawCell(board, r - 1, c)
                drawCell(board, r, c)
                moved = True
    for c in range(len(board[0])):
        if board[0][c] is None:
            board[0][c] = BOMB if random.randint(1, 25) == 1 else random.choice(COLORS)
            drawCell(board, 0, c)
            moved = True
    return moved

def main():
    rows = int(input("Number of rows (8 is good): "))
    cols = int(input("Number of columns (10 is good): "))
    limit = int(input("Score limit: "))
    board = [[random.choice(COLORS) for c in range(cols)] for r in range(rows)]
    open_canvas(cols * 40, rows * 40)
    for r in range(rows):
        for c in range(cols):
            drawCell(board, r, c)
    score = 0
    turn = 0
    while score < limit:
        wait_for_click()
        r, c = int(get_last_click_y()) // 40, int(get_last_click_x()) // 40
        if r >= rows or c >= cols or board[r][c] is None:
            continue
        targets = getTargets(board, r, c)
        if len(targets) < 2:
            print("You need at least 2 touching!")
            continue
        for y, x in targets:
            board[y][x] = None
            drawCell(board, y, x)
        while dropStep(board):
            time.sleep(0.05)
        n = len(targets)
        if n >= 10:
            earned = 100 * n
        elif n >= 5:
            earned = 50 * n
        else:
            earned = 10 * n
        score += earned
        turn += 1
        print(f"Turn {turn}: {n} popped, +{earned}  [{score}/{limit}]")
    print(f"GG! It took you {turn} turns.")
    input("Press Enter to quit")
    close_canvas()

main()

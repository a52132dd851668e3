# Gumdrop Gatherer
# The board is a dictionary. Spots are named like in a spreadsheet
# (A0, A1, B0...) where the letter is the column.

from simplegraphics import *
import random

ABC = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
PX = 40

def name(col, row):
    return ABC[col] + str(row)

def stock(board, rows, cols):
    for col in range(cols):
        for row in range(rows):
            if name(col, row) not in board:
                board[name(col, row)] = random.choice(["red", "blue", "green", "gold"])

def view(board, score):
    clear_canvas()
    for spot in board:
        set_color(board[spot])
        draw_filled_circle(ABC.index(spot[0]) * PX + 20, int(spot[1:]) * PX + 55, 18)
    set_color("black")
    draw_string("Score: " + str(score), 60, 17, 13)

def linked(board, col, row, color, spots):
    if col < 0 or row < 0 or col >= len(ABC):
        return
    spot = name(col, row)
    if spot in board and board[spot] == color and spot not in spots:
        spots.append(spot)
        linked(board, col + 1, row, color, spots)
        linked(board, col - 1, row, color, spots)
        linked(board, col, row + 1, color, spots)
        linked(board, col, row - 1, color, spots)

def pack_column(board, col, rows):
    # lift out what is left from top to bottom, then set it on the floor
    left = []
    for spot in sorted(board):
        if spot[0] == ABC[col]:
            left.append(board.pop(spot))
    row = rows - len(left)
    for color in left:
        board[name(col, row)] = color
        row += 1

def tally(spots):
    if len(spots) < 5:
        return len(spots) * 10
    if len(spots) < 10:
        return len(spots) * 50
    return len(spots) * 100

def main():
    rows = int(input("Rows: "))
    cols = int(input("Columns (up to 26): "))
    target = int(input("Winning score: "))
    board = {}
    stock(board, rows, cols)
    open_canvas(cols * PX, rows * PX + 35)
    score = 0
    view(board, score)
    while score < target:
        wait_for_click()
        col = int(get_last_click_x() // PX)
        row = int((get_last_click_y() - 35) // PX)
        if 0 <= row < rows and col < cols:
            spots = []
            linked(board, col, row, board[name(col, row)], spots)
            if len(spots) > 1:
                changed = set()
                for spot in spots:
                    del board[spot]
                    changed.add(ABC.index(spot[0]))
                for col in changed:
                    pack_column(board, col, rows)
                stock(board, rows, cols)
                score += tally(spots)
                view(board, score)
    print("All done. Final score:", score)
    close_canvas()

main()

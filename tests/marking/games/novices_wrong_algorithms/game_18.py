# Gumdrop Gatherer
# Gumdrops get dealt out of a shuffled bag like cards so the colors are fair.

from simplegraphics import *
import random

GAP = 38
KINDS = ["red", "limegreen", "dodgerblue", "orange"]
bag = KINDS * 30
random.shuffle(bag)

def first_board(rows, cols):
    pile = KINDS * (rows * cols)
    random.shuffle(pile)
    board = []
    for c in range(cols):
        board.append(pile[c * rows:(c + 1) * rows])
    return board

def deal(board):
    for column in board:
        for r in range(len(column) - 1, -1, -1):
            if column[r] == None and len(bag) > 0:
                column[r] = bag.pop()

def draw(board, score):
    clear_canvas()
    set_color("black")
    draw_string("Score: " + str(score), 60, 15, 12)
    for c in range(len(board)):
        for r in range(len(board[c])):
            if board[c][r] != None:
                set_color(board[c][r])
                draw_filled_circle(c * GAP + 19, r * GAP + 49, 17)

def look(board, c, r, kind, cluster):
    if c < 0 or r < 0 or c >= len(board) or r >= len(board[0]):
        return
    if board[c][r] != kind or (c, r) in cluster:
        return
    cluster.add((c, r))
    look(board, c - 1, r, kind, cluster)
    look(board, c + 1, r, kind, cluster)
    look(board, c, r - 1, kind, cluster)
    look(board, c, r + 1, kind, cluster)

def drop(board):
    for column in board:
        for r in range(len(column)):
            if column[r] == None:
                column.pop(r)
                column.insert(0, None)

def scoring(size):
    rate = 10
    if 5 <= size <= 9:
        rate = 50
    elif size > 9:
        rate = 100
    return rate * size

def main():
    rows = int(input("How many rows should the board have? "))
    cols = int(input("How many columns should the board have? "))
    target = int(input("How many points are you playing to? "))
    open_canvas(cols * GAP, rows * GAP + 30)
    board = first_board(rows, cols)
    score = 0
    draw(board, score)
    while score < target:
        wait_for_click()
        c = int(get_last_click_x() // GAP)
        r = int((get_last_click_y() - 30) // GAP)
        if r < 0 or r >= rows or c >= cols or board[c][r] == None:
            continue
        cluster = set()
        look(board, c, r, board[c][r], cluster)
        if len(cluster) >= 2:
            for c, r in cluster:
                board[c][r] = None
            score += scoring(len(cluster))
            drop(board)
            deal(board)
            draw(board, score)
    print("That's the game!")
    close_canvas_after_click()

main()

# Gumdrop Gatherer
# Click on groups of gumdrops that are the same color to earn points.
# The game is over when you get to the score you picked.

from simplegraphics import *
import random

def make_board(rows, cols):
    board = []
    for r in range(rows):
        row = []
        for c in range(cols):
            row.append(random.randint(1, 4))
        board.append(row)
    return board

def draw_board(board, score):
    names = ["white", "red", "green", "blue", "orange"]
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] != 0:
                set_color(names[board[r][c]])
                draw_filled_circle(c * 40 + 20, r * 40 + 20, 18)
    set_color("black")
    draw_string("Score: " + str(score), len(board[0]) * 20, len(board) * 40 + 20, 14)

# Returns a list of the gumdrops connected to the one that was clicked
def gather(board, row, col):
    color = board[row][col]
    group = [[row, col]]
    # up
    r = row - 1
    while r >= 0 and board[r][col] == color:
        group.append([r, col])
        r = r - 1
    # down
    r = row + 1
    while r < len(board) and board[r][col] == color:
        group.append([r, col])
        r = r + 1
    # left
    c = col - 1
    while c >= 0 and board[row][c] == color:
        group.append([row, c])
        c = c - 1
    # right
    c = col + 1
    while c < len(board[0]) and board[row][c] == color:
        group.append([row, c])
        c = c + 1
    return group

def gravity(board):
    for times in range(len(board)):
        for r in range(len(board) - 1):
            for c in range(len(board[0])):
                if board[r + 1][c] == 0:
                    board[r + 1][c] = board[r][c]
                    board[r][c] = 0

def refill(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                board[r][c] = random.randint(1, 4)

def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    open_canvas(cols * 40, rows * 40 + 40)
    board = make_board(rows, cols)
    score = 0
    draw_board(board, score)
    while score < goal:
        wait_for_click()
        row = int(get_last_click_y() // 40)
        col = int(get_last_click_x() // 40)
        if row < rows and col < cols:
            group = gather(board, row, col)
            if len(group) > 1:
                for spot in group:
                    board[spot[0]][spot[1]] = 0
                if len(group) >= 10:
                    score += 100 * len(group)
                elif len(group) >= 5:
                    score += 50 * len(group)
                else:
                    score += 10 * len(group)
                gravity(board)
                refill(board)
                draw_board(board, score)
    print("You win!")
    close_canvas_after_click()

main()

# Gumdrop Gatherer
# CS 141, Program 7
# Click on groups of gumdrops to get points until you reach the goal.

from simplegraphics import *
import random

SIZE = 40
COLORS = ["red", "green", "blue", "yellow"]

def make_board(rows, cols):
    board = []
    for r in range(rows):
        row = []
        for c in range(cols):
            row.append(random.randint(0, 3))
        board.append(row)
    return board

def draw_board(board, score):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            set_color(COLORS[board[r][c]])
            draw_filled_circle(c*SIZE + 20, r*SIZE + 20, 18)
    set_color("black")
    draw_string("Score: " + str(score), len(board[0])*SIZE/2, len(board)*SIZE + 20, 14)

# True if the gumdrop is touching one of the same color
def has_match(board, r, c):
    if r > 0 and board[r-1][c] == board[r][c]:
        return True
    if r < len(board)-1 and board[r+1][c] == board[r][c]:
        return True
    if c > 0 and board[r][c-1] == board[r][c]:
        return True
    if c < len(board[0])-1 and board[r][c+1] == board[r][c]:
        return True
    return False

# recursive, returns how many got eaten
def eat(board, r, c, color):
    if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
        return 0
    if board[r][c] != color:
        return 0
    board[r][c] = -1
    return 1 + eat(board,r-1,c,color) + eat(board,r+1,c,color) + eat(board,r,c-1,color) + eat(board,r,c+1,color)

def gravity(board):
    moved = True
    while moved:
        moved = False
        for r in range(len(board)-1):
            for c in range(len(board[0])):
                if board[r][c] != -1 and board[r+1][c] == -1:
                    board[r+1][c] = board[r][c]
                    board[r][c] = -1
                    moved = True

def refill(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == -1:
                board[r][c] = random.randint(0, 3)

def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    open_canvas(cols*SIZE, rows*SIZE + 40)
    board = make_board(rows, cols)
    score = 0
    draw_board(board, score)
    while score < goal:
        wait_for_click()
        r = int(get_last_click_y() // SIZE)
        c = int(get_last_click_x() // SIZE)
        if r < rows and c < cols and has_match(board, r, c):
            n = eat(board, r, c, board[r][c])
            if n >= 10:
                score += n*100
            elif n >= 5:
                score += n*50
            else:
                score += n*10
            gravity(board)
            refill(board)
            draw_board(board, score)
    print("You win! Final score:", score)
    close_canvas_after_click()

main()

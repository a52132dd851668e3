# Student 27 and partner
# Gumdrop Gatherer
# Extras: play again, remembers your best game, and shuffles if you get stuck

from simplegraphics import *
import random
import time

def get_number(question, low, high):
    n = int(input(question))
    while n < low or n > high:
        print("It has to be between", low, "and", high)
        n = int(input(question))
    return n

def buddies(board, r, c):
    out = []
    for rr, cc in [(r, c-1), (r-1, c), (r, c+1), (r+1, c)]:
        if rr > -1 and cc > -1 and rr < len(board) and cc < len(board[0]) and board[rr][cc] == board[r][c]:
            out.append((rr, cc))
    return out

def stuck(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if len(buddies(board, r, c)) > 0:
                return False
    return True

def scramble(rows, cols):
    return [[random.randint(1, 4) for c in range(cols)] for r in range(rows)]

def draw_one(board, r, c):
    shades = {0: "white", 1: "red", 2: "dark orange", 3: "dodger blue", 4: "dark violet"}
    set_color(shades[board[r][c]])
    draw_filled_circle(c*40 + 20, r*40 + 20, 18)

def draw_board(board):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            draw_one(board, r, c)

# moves everything down one step and drops a new one in at the top
def step(board):
    anything = False
    for c in range(len(board[0])):
        for r in range(len(board)-1, -1, -1):
            if board[r][c] == 0:
                anything = True
                if r > 0:
                    board[r][c] = board[r-1][c]
                    board[r-1][c] = 0
                else:
                    board[r][c] = random.randint(1, 4)
    return anything

def one_game():
    rows = get_number("Rows (2-20): ", 2, 20)
    cols = get_number("Columns (2-30): ", 2, 30)
    target = get_number("Points to play to: ", 1, 1000000)
    open_canvas(cols*40, rows*40)
    board = scramble(rows, cols)
    draw_board(board)
    score = 0
    clicks = 0
    while score < target:
        while stuck(board):
            print("No moves! Shuffling...")
            board = scramble(rows, cols)
            draw_board(board)
        wait_for_click()
        clicks += 1
        r = min(int(get_last_click_y()/40), rows-1)
        c = min(int(get_last_click_x()/40), cols-1)
        team = buddies(board, r, c)
        for member in team:
            for b in buddies(board, member[0], member[1]):
                if b not in team:
                    team.append(b)
        if team:
            for r, c in team:
                board[r][c] = 0
                draw_one(board, r, c)
            while step(board):
                time.sleep(0.05)
                draw_board(board)
            earned = len(team)*10
            if len(team) >= 5:
                earned = earned*5
            if len(team) >= 10:
                earned = earned*2
            score += earned
            print("Click", clicks, "got", len(team), "gumdrops for", earned, "points. You are at", score)
    close_canvas()
    return clicks

best = 99999
again = "yes"
while again in ["yes", "y", "Y", "Yes"]:
    clicks = one_game()
    best = min(best, clicks)
    print("You won in", clicks, "clicks. Best so far:", best)
    again = input("Play again? ")
print("Bye!")

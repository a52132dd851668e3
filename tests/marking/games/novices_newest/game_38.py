# Gumdrop Gatherer project
# Click on the gumdrops to get 1000 points and win

from simplegraphics import *
import random

rows = int(input("How many rows?"))
cols = int(input("How many columns?"))
score = 0
colors = ["red", "green", "blue", "yellow"]
board = []
for r in range(rows):
    board.append([])
    for c in range(cols):
        board[r].append(random.choice(colors))

def draw_all():
    clear_canvas()
    for r in range(rows):
        for c in range(cols):
            if board[r][c] != "x":
                set_color(board[r][c])
                draw_filled_circle(c * 40 + 20, r * 40 + 20, 20)
    set_color("black")
    draw_string("Score = " + str(score), cols * 20, rows * 40 + 25, 15)

def follow(r, c, color, chain):
    chain.append((r, c))
    if r > 0 and board[r - 1][c] == color and (r - 1, c) not in chain:
        follow(r - 1, c, color, chain)
    elif r < rows - 1 and board[r + 1][c] == color and (r + 1, c) not in chain:
        follow(r + 1, c, color, chain)
    elif c > 0 and board[r][c - 1] == color and (r, c - 1) not in chain:
        follow(r, c - 1, color, chain)
    elif c < cols - 1 and board[r][c + 1] == color and (r, c + 1) not in chain:
        follow(r, c + 1, color, chain)

def drop():
    for n in range(rows):
        for r in range(rows - 1, 0, -1):
            for c in range(cols):
                if board[r][c] == "x":
                    board[r][c], board[r - 1][c] = board[r - 1][c], board[r][c]

def new_gumdrops():
    for row in board:
        for gumdrop in row:
            if gumdrop == "x":
                gumdrop = random.choice(colors)

open_canvas(cols * 40, rows * 40 + 50)
draw_all()
while score < 1000:
    wait_for_click()
    clickr = int(get_last_click_y() / 40)
    clickc = int(get_last_click_x() / 40)
    if clickr < rows and clickc < cols and board[clickr][clickc] != "x":
        chain = []
        follow(clickr, clickc, board[clickr][clickc], chain)
        if len(chain) > 1:
            for item in chain:
                board[item[0]][item[1]] = "x"
            if len(chain) > 9:
                score = score + len(chain) * 100
            elif len(chain) > 4:
                score = score + len(chain) * 50
            else:
                score = score + len(chain) * 10
            drop()
            new_gumdrops()
            draw_all()
print("You got to 1000, you win")
close_canvas_after_click()

# Gumdrop Gatherer
# CS 1 project 4
# Click on gumdrops that match to get points.
from simplegraphics import *
import random

COLORS = ["red", "green", "blue", "orange"]

def show(board, score):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            set_color(board[r][c])
            draw_filled_circle(c*40+20, r*40+20, 18)
    set_color("black")
    draw_string("Score: " + str(score), 60, len(board)*40+20, 14)

def follow(board, r, c):
    color = board[r][c]
    found = [[r, c]]
    going = True
    while going:
        if r > 0 and board[r-1][c] == color and [r-1, c] not in found:
            r = r - 1
        elif c < len(board[0])-1 and board[r][c+1] == color and [r, c+1] not in found:
            c = c + 1
        elif r < len(board)-1 and board[r+1][c] == color and [r+1, c] not in found:
            r = r + 1
        elif c > 0 and board[r][c-1] == color and [r, c-1] not in found:
            c = c - 1
        else:
            going = False
        if going:
            found.append([r, c])
    return found

def take_out(board, r, c):
    # everything over it comes down one
    while r > 0:
        board[r][c] = board[r-1][c]
        r = r - 1
    board[0][c] = random.choice(COLORS)

def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    board = []
    for r in range(rows):
        board.append([])
        for c in range(cols):
            board[r].append(random.choice(COLORS))
    open_canvas(cols*40, rows*40+40)
    score = 0
    show(board, score)
    while score < goal:
        wait_for_click()
        r = int(get_last_click_y()/40)
        c = int(get_last_click_x()/40)
        if r < rows and c < cols:
            found = follow(board, r, c)
            if len(found) > 1:
                found.sort()
                for spot in found:
                    take_out(board, spot[0], spot[1])
                if len(found) >= 10:
                    score += 100*len(found)
                elif len(found) >= 5:
                    score += 50*len(found)
                else:
                    score += 10*len(found)
                show(board, score)
    print("You win!")
    close_canvas_after_click()

main()

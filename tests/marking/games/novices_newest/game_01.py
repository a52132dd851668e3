# Gumdrop game
# Click on a group of gumdrops that are the same color to get points.
# You win when you get to the score you picked.

from simplegraphics import *
import random

SIZE = 40
COLORS = ["red", "green", "blue", "orange"]


def make_board(rows, cols):
    board = []
    for r in range(rows):
        row = []
        for c in range(cols):
            row.append(random.choice(COLORS))
        board.append(row)
    return board


def draw_board(board, score):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            set_color(board[r][c])
            draw_filled_circle(c * SIZE + 20, r * SIZE + 20, 18)
    set_color("black")
    draw_string("Score: " + str(score), len(board[0]) * 20, len(board) * SIZE + 20, 14)


# finds the gumdrops that are connected to the one clicked
def follow_color(board, r, c):
    color = board[r][c]
    found = [[r, c]]
    looking = True
    while looking:
        if r > 0 and board[r - 1][c] == color and [r - 1, c] not in found:
            r = r - 1
            found.append([r, c])
        elif c < len(board[0]) - 1 and board[r][c + 1] == color and [r, c + 1] not in found:
            c = c + 1
            found.append([r, c])
        elif r < len(board) - 1 and board[r + 1][c] == color and [r + 1, c] not in found:
            r = r + 1
            found.append([r, c])
        elif c > 0 and board[r][c - 1] == color and [r, c - 1] not in found:
            c = c - 1
            found.append([r, c])
        else:
            looking = False
    return found


def drop(board):
    for c in range(len(board[0])):
        for times in range(len(board)):
            for r in range(len(board) - 1):
                if board[r + 1][c] == "":
                    board[r + 1][c] = board[r][c]
                    board[r][c] = ""


def fill(board):
    for row in board:
        for c in range(len(row)):
            if row[c] == "":
                row[c] = random.choice(COLORS)


def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    open_canvas(cols * SIZE, rows * SIZE + 40)
    board = make_board(rows, cols)
    score = 0
    draw_board(board, score)
    while score < goal:
        wait_for_click()
        r = int(get_last_click_y() / SIZE)
        c = int(get_last_click_x() / SIZE)
        if r < rows and c < cols:
            found = follow_color(board, r, c)
            if len(found) > 1:
                for spot in found:
                    board[spot[0]][spot[1]] = ""
                if len(found) >= 10:
                    score += 100 * len(found)
                elif len(found) >= 5:
                    score += 50 * len(found)
                else:
                    score += 10 * len(found)
                drop(board)
                fill(board)
                draw_board(board, score)
    print("You win!")
    close_canvas_after_click()


main()

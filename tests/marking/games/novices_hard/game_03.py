# Gumdrop Gatherer, project 4
# Input: rows, columns, score.  Output: the game.

from simplegraphics import *
import random

WIDTH = 40


def random_gumdrop():
    return random.choice(["red", "green", "blue", "yellow"])


def create_board(rows, columns):
    board = []
    for i in range(0, rows):
        board = board + [[random_gumdrop() for j in range(0, columns)]]
    return board


def draw_gumdrops(board):
    clear_canvas()
    for i in range(0, len(board)):
        for j in range(0, len(board[i])):
            if board[i][j] != "empty":
                set_color(board[i][j])
                draw_filled_circle(WIDTH * j + WIDTH / 2, WIDTH * i + WIDTH / 2, WIDTH / 2)


def find_matches(board, i, j, color, checked):
    if i == -1 or j == -1 or i == len(board) or j == len(board[0]):
        return []
    if checked[i][j] or board[i][j] != color:
        return []
    checked[i][j] = True
    answer = [[i, j]]
    answer += find_matches(board, i, j + 1, color, checked)
    answer += find_matches(board, i, j - 1, color, checked)
    answer += find_matches(board, i + 1, j, color, checked)
    answer += find_matches(board, i - 1, j, color, checked)
    return answer


def apply_gravity(board):
    for j in range(0, len(board[0])):
        survivors = []
        # work from the floor up
        for i in range(len(board) - 1, -1, -1):
            if board[i][j] != "empty":
                survivors.append(board[i][j])
                board[i][j] = "empty"
        i = len(board) - 1
        for gumdrop in survivors:
            board[i][j] = gumdrop
            i = i - 1


def new_gumdrops(board, matches):
    # one new gumdrop for each one that was gathered
    for i, j in matches:
        board[i][j] = random_gumdrop()


def calculate_score(amount):
    if amount >= 2 and amount <= 4:
        multiplier = 10
    elif amount >= 5 and amount <= 9:
        multiplier = 50
    else:
        multiplier = 100
    return amount * multiplier


def main():
    rows = int(input("How many rows would you like? "))
    columns = int(input("How many columns would you like? "))
    target = int(input("What score would you like to play until? "))
    board = create_board(rows, columns)
    open_canvas(WIDTH * columns, WIDTH * rows)
    draw_gumdrops(board)
    score = 0
    playing = True
    while playing:
        wait_for_click()
        i = int(get_last_click_y() // WIDTH)
        j = int(get_last_click_x() // WIDTH)
        checked = [[False] * columns for k in range(rows)]
        matches = find_matches(board, i, j, board[i][j], checked)
        if len(matches) > 1 and board[i][j] != "empty":
            for a, b in matches:
                board[a][b] = "empty"
            apply_gravity(board)
            new_gumdrops(board, matches)
            draw_gumdrops(board)
            score = score + calculate_score(len(matches))
            print("Your score is now", score)
        if score >= target:
            playing = False
    print("You beat the game!")
    close_canvas_after_click()


main()

# Gumdrop game (version 3)
# Click groups of gumdrops to make them go away and earn points.

from simplegraphics import *
import random

letters = "RGBY"
full_name = {"R": "red", "G": "green", "B": "blue", "Y": "yellow"}


def new_game(nr, nc):
    board = []
    while len(board) < nr:
        board.append(random.choices(letters, k=nc))
    return board


def put_on_screen(board):
    clear_canvas()
    r = 0
    for line in board:
        c = 0
        for item in line:
            if item in full_name:
                set_color(full_name[item])
                draw_filled_circle(c * 40 + 20, r * 40 + 20, 18)
            c += 1
        r += 1


def search(board, r, c):
    good = []
    maybe = [(r, c)]
    while maybe:
        y, x = maybe.pop()
        if y < 0 or x < 0 or y == len(board) or x == len(board[0]):
            pass
        elif (y, x) in good:
            pass
        elif board[y][x] == board[r][c]:
            good.append((y, x))
            maybe.extend([(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)])
    return good


def falling(board, c):
    stack = []
    for line in board:
        if line[c] != " ":
            stack.append(line[c])
    for r in range(len(board) - 1, -1, -1):
        if len(stack) > 0:
            board[r][c] = stack.pop()
        else:
            board[r][c] = " "


def take_turn(board, r, c):
    good = search(board, r, c)
    if len(good) < 2:
        return 0
    for y, x in good:
        board[y][x] = " "
    falling(board, c)
    put_on_screen(board)
    if len(good) >= 10:
        return 100 * len(good)
    elif len(good) >= 5:
        return 50 * len(good)
    else:
        return 10 * len(good)


def main():
    nr = int(input("Rows --> "))
    nc = int(input("Columns --> "))
    top = int(input("Score to win --> "))
    board = new_game(nr, nc)
    open_canvas(nc * 40, nr * 40)
    put_on_screen(board)
    total = 0
    while total < top:
        wait_for_click()
        r = int(get_last_click_y() // 40)
        c = int(get_last_click_x() // 40)
        if r < nr and c < nc and board[r][c] != " ":
            total = total + take_turn(board, r, c)
            print("Total score:", total)
    print("You beat the game!")
    close_canvas_after_click()


main()

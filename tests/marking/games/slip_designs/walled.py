# Gumdrop Gatherer with a wall of 9s round the board, globals, and a fall that fills as it goes.
import random

from simplegraphics import *

shades = {1: "red", 2: "cyan", 3: "magenta", 4: "dark green"}
#: R7
score = 0


#: R3
def build():
    for r in range(nrows + 2):
        field.append([9] * (ncols + 2))
    for r in range(1, nrows + 1):
        for c in range(1, ncols + 1):
            field[r][c] = random.randint(1, 4)


def display():
    clear_canvas()
    for r in range(1, nrows + 1):
        for c in range(1, ncols + 1):
            if field[r][c] in shades:
                set_color(shades[field[r][c]])
                draw_filled_circle(c * 40 - 20, r * 40 - 20, 20)


#: R4
def is_alone(r, c):
    kind = field[r][c]
    if field[r - 1][c] == kind or field[r + 1][c] == kind:
        return False
    return field[r][c - 1] != kind and field[r][c + 1] != kind


def wipe(r, c, kind):
    if field[r][c] != kind:
        return 0
    field[r][c] = 0
    sideways = wipe(r, c - 1, kind) + wipe(r, c + 1, kind)
    return 1 + sideways + wipe(r - 1, c, kind) + wipe(r + 1, c, kind)


#: R5
def tumble():
    for c in range(1, ncols + 1):
        for r in range(1, nrows + 1):
            if field[r][c] == 0:
                k = r
                while k > 1:
                    field[k][c] = field[k - 1][c]
                    k = k - 1
                #: R6
                field[1][c] = random.randint(1, 4)


#: R7
def pay(number):
    global score
    if number <= 4:
        score += 10 * number
    if number > 4 and number < 10:
        score += 50 * number
    if number > 9:
        score += 100 * number


#: R3
nrows = int(input("Enter the rows: "))
ncols = int(input("Enter the columns: "))
#: R8
finish = int(input("Enter the score to play to: "))
#: R3
field = []
build()
open_canvas(ncols * 40, nrows * 40)
display()
#: R8
while finish - score > 0:
    #: R4
    wait_for_click()
    r = int(get_last_click_y() // 40) + 1
    c = int(get_last_click_x() // 40) + 1
    if not is_alone(r, c):
        wiped = wipe(r, c, field[r][c])
        display()
        #: R5
        tumble()
        display()
        #: R7
        pay(wiped)
        print(finish - score, "to go")
#: R8
close_canvas()

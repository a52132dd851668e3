# Program: gumdrop game
# Description: draws a board of gumdrops for the user to play on

from simplegraphics import *
import random


# prints the directions
def intro():
    print("*************************")
    print("*  WELCOME TO GUMDROPS  *")
    print("*************************")
    print("Click on gumdrops that match.")
    print()


# gets a random color
def random_color():
    num = random.randrange(4)
    if num == 0:
        color = "red"
    elif num == 1:
        color = "blue"
    elif num == 2:
        color = "green"
    else:
        color = "orange"
    return color


# makes the list
def create_list(rows, columns):
    big_list = []
    for i in range(0, rows):
        small_list = []
        for j in range(0, columns):
            small_list = small_list + [random_color()]
        big_list = big_list + [small_list]
    return big_list


# draws the circles
def draw_list(big_list):
    for i in range(0, len(big_list)):
        for j in range(0, len(big_list[i])):
            set_color(big_list[i][j])
            draw_filled_circle(20 + 40 * j, 20 + 40 * i, 16)


# finds where the user clicked
def get_click():
    wait_for_click()
    column = int(get_last_click_x()) // 40
    row = int(get_last_click_y()) // 40
    return row, column


def main():
    intro()
    rows = int(input("How many rows would you like? "))
    columns = int(input("How many columns would you like? "))
    open_canvas(columns * 40, rows * 40)
    big_list = create_list(rows, columns)
    draw_list(big_list)
    playing = True
    while playing == True:
        row, column = get_click()
        if row < rows and column < columns:
            print("You clicked a", big_list[row][column], "gumdrop")


main()

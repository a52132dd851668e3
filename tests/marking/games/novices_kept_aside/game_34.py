# Gumdrop Gatherer
# Computer Science I
# Sorry this is late, I had two exams this week

from simplegraphics import *
import random

def questions():
    rows = int(input("Type the amount of rows: "))
    columns = int(input("Type the amount of columns: "))
    points = int(input("Type the score you want to get to: "))
    return rows, columns, points

def gumdrop_list(rows, columns):
    big_list = []
    for a in range(0, rows):
        small_list = []
        for b in range(0, columns):
            n = random.randint(0, 3)
            if n == 0:
                small_list.append("red")
            elif n == 1:
                small_list.append("green")
            elif n == 2:
                small_list.append("blue")
            elif n == 3:
                small_list.append("orange")
        big_list.append(small_list)
    return big_list

def circles(big_list, rows, columns):
    clear_canvas()
    a = 0
    b = 0
    while a < rows:
        while b < columns:
            set_color(big_list[a][b])
            draw_filled_circle(20 + 40 * b, 20 + 40 * a, 20)
            b = b + 1
        a = a + 1

def clicked(big_list, rows, columns, a, b):
    color = big_list[a][b]
    same = False
    #up
    if a > 0:
        if big_list[a - 1][b] == color:
            big_list[a - 1][b] = "white"
            same = True
    #down
    if a < rows - 1:
        if big_list[a + 1][b] == color:
            big_list[a + 1][b] = "white"
            same = True
    #left
    if b > 0:
        if big_list[a][b - 1] == color:
            big_list[a][b - 1] = "white"
            same = True
    #right
    if b < columns - 1:
        if big_list[a][b + 1] == color:
            big_list[a][b + 1] = "white"
            same = True
    if same == True:
        big_list[a][b] = "white"

def main():
    rows, columns, points = questions()
    print("Ok, playing to", points)
    open_canvas(columns * 40, rows * 40)
    big_list = gumdrop_list(rows, columns)
    circles(big_list, rows, columns)
    while True:
        wait_for_click()
        a = int(get_last_click_y() / 40)
        b = int(get_last_click_x() / 40)
        if a < rows and b < columns:
            clicked(big_list, rows, columns, a, b)
            circles(big_list, rows, columns)

main()

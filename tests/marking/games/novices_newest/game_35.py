# Gumdrops
# A game where you click candy. Same colors next to each other disappear.

from simplegraphics import *
import random

def start_board(r, c):
    candy = []
    for i in range(r):
        one_row = []
        for j in range(c):
            one_row.append(random.choice(["red", "blue", "green", "orange"]))
        candy.append(one_row)
    return candy

def draw_candy(candy):
    clear_canvas()
    for i in range(len(candy)):
        for j in range(len(candy[i])):
            if candy[i][j] != "gone":
                set_color(candy[i][j])
                draw_filled_circle(20 + j * 40, 20 + i * 40, 18)

def get_spot():
    wait_for_click()
    i = get_last_click_y() // 40
    j = get_last_click_x() // 40
    return i, j

def find_same(candy, i, j):
    color = candy[i][j]
    same = [[i, j]]
    if color == "gone":
        return same
    for pair in same:
        a = pair[0]
        b = pair[1]
        if a > 0 and candy[a-1][b] == color and [a-1, b] not in same:
            same.append([a-1, b])
        if a < len(candy)-1 and candy[a+1][b] == color and [a+1, b] not in same:
            same.append([a+1, b])
        if b > 0 and candy[a][b-1] == color and [a, b-1] not in same:
            same.append([a, b-1])
        if b < len(candy[0])-1 and candy[a][b+1] == color and [a, b+1] not in same:
            same.append([a, b+1])
    return same

def get_score(same):
    if len(same) < 5:
        return len(same) * 10
    elif len(same) < 10:
        return len(same) * 50
    else:
        return len(same) * 100

def main():
    r = int(input("Type the amount of rows "))
    c = int(input("Type the amount of columns "))
    top = int(input("Type the score you want to reach "))
    open_canvas(c * 40, r * 40)
    candy = start_board(r, c)
    draw_candy(candy)
    score = 0
    while score < top:
        i, j = get_spot()
        same = find_same(candy, i, j)
        if len(same) > 1:
            for pair in same:
                candy[pair[0]][pair[1]] = "gone"
            score = score + get_score(same)
            print("score is", score)
            draw_candy(candy)
    print("Winner!")
    close_canvas()

main()

# Gumdrop Gatherer
# This program lets the user remove groups of gumdrops from a grid.
# Input: rows, columns, score, mouse clicks.  Output: the game window.

from simplegraphics import *
import random

def init_rows(num_rows, num_cols):
    lst = []
    for i in range(num_rows):
        lst.append([random.randint(1, 4) for j in range(num_cols)])
    return lst

def render(lst, pts):
    key = {1: "blue", 2: "red", 3: "gold", 4: "gray"}
    clear_canvas()
    for i in range(len(lst)):
        for j in range(len(lst[i])):
            set_color(key[lst[i][j]])
            draw_filled_circle(j * 45 + 22, i * 45 + 22, 20)
    set_color("black")
    draw_string("Total: " + str(pts), 55, len(lst) * 45 + 18, 12)

def next_to(group, i, j):
    return ([i - 1, j] in group or [i + 1, j] in group
            or [i, j - 1] in group or [i, j + 1] in group)

# keep growing the group until it stays the same size
def get_group(lst, row, col):
    group = [[row, col]]
    old_size = 0
    while len(group) != old_size:
        old_size = len(group)
        for i in range(len(lst)):
            for j in range(len(lst[i])):
                if lst[i][j] == lst[row][col] and [i, j] not in group:
                    if next_to(group, i, j):
                        group.append([i, j])
    return group

def remove_group(lst, group):
    for g in group:
        lst[g[0]][g[1]] = 0

# each empty space takes a gumdrop from higher up in its column
def apply_gravity(lst):
    for j in range(len(lst[0])):
        for i in range(len(lst) - 1, 0, -1):
            if lst[i][j] == 0:
                for k in range(i):
                    if lst[k][j] != 0:
                        lst[i][j] = lst[k][j]
                        lst[k][j] = 0
                        break

def replenish(lst):
    for i in range(len(lst)):
        for j in range(len(lst[i])):
            if lst[i][j] == 0:
                lst[i][j] = random.randint(1, 4)

def get_pts(n):
    if n > 9:
        p = 100
    elif n > 4:
        p = 50
    else:
        p = 10
    return p * n

def main():
    num_rows = int(input("# of rows: "))
    num_cols = int(input("# of columns: "))
    max_pts = int(input("# of points to play to: "))
    lst = init_rows(num_rows, num_cols)
    pts = 0
    open_canvas(num_cols * 45, num_rows * 45 + 36)
    render(lst, pts)
    while pts < max_pts:
        wait_for_click()
        row = int(get_last_click_y() // 45)
        col = int(get_last_click_x() // 45)
        if row < num_rows and col < num_cols:
            group = get_group(lst, row, col)
            if len(group) != 1:
                remove_group(lst, group)
                apply_gravity(lst)
                replenish(lst)
                pts = pts + get_pts(len(group))
                render(lst, pts)
    print("Game over! You got", pts, "points.")
    close_canvas_after_click()

main()

"""Gumdrop Gatherer.

Each column is a list of color names with the bottom gumdrop first, so taking gumdrops out of
the list makes the rest fall. I made them a little squashed and put sugar on them.
"""

import random

import simplegraphics as sg

FLAVORS = ["firebrick", "gold", "forest green", "dark orchid", "dark orange"]
WIDE = 48
TALL = 42
EDGE = 16
TOP = 70


def top_up(columns, height):
    for column in columns:
        while len(column) < height:
            column.append(random.choice(FLAVORS))


def draw_gumdrop(x, y, flavor):
    sg.set_color("gray")
    sg.draw_filled_oval(x + 2, y + 3, 21, 17)  # shadow
    sg.set_color(flavor)
    sg.draw_filled_oval(x, y, 21, 17)
    sg.set_color("white")
    for grain in range(2):
        sg.draw_filled_circle(x + random.randint(-10, 10), y - random.randint(7, 11), 2)


def draw_board(columns, height, name, score, goal):
    sg.clear_canvas()
    middle = EDGE + len(columns) * WIDE // 2
    sg.set_color("black")
    sg.draw_string(name + "'s candy jar", middle, 20, 14)
    sg.draw_string("%d / %d" % (score, goal), middle, 46, 12)
    for i, column in enumerate(columns):
        for j, flavor in enumerate(column):
            x = EDGE + i * WIDE + WIDE // 2
            y = TOP + (height - 1 - j) * TALL + TALL // 2
            draw_gumdrop(x, y, flavor)


def find_group(columns, i, j):
    group = [(i, j)]
    for a, b in group:
        for c, d in [(a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1)]:
            if 0 <= c < len(columns) and 0 <= d < len(columns[c]):
                if columns[c][d] == columns[i][j] and (c, d) not in group:
                    group.append((c, d))
    return group


def take_out(columns, group):
    for i, j in sorted(group, reverse=True):
        del columns[i][j]


def worth(size):
    each = 10
    if size > 4:
        each = 50
    if size > 9:
        each = 100
    return each * size


def main():
    name = input("Hi! What's your name? ")
    goal = int(input("OK " + name + ", how many points are you aiming for? "))
    size = input("Board size as rows x columns (like 6x8): ")
    height, width = [int(part) for part in size.lower().split("x")]
    columns = [[] for i in range(width)]
    top_up(columns, height)
    sg.open_canvas(width * WIDE + 2 * EDGE, TOP + height * TALL + EDGE)
    sg.set_background_color("misty rose")
    score = 0
    draw_board(columns, height, name, score, goal)
    while True:
        sg.wait_for_click()
        i = int((sg.get_last_click_x() - EDGE) // WIDE)
        j = height - 1 - int((sg.get_last_click_y() - TOP) // TALL)
        if i < 0 or i >= width or j < 0 or j >= len(columns[i]):
            continue
        group = find_group(columns, i, j)
        if len(group) == 1:
            continue
        take_out(columns, group)
        top_up(columns, height)
        score += worth(len(group))
        draw_board(columns, height, name, score, goal)
        if score >= goal:
            break
    sg.clear_canvas()
    sg.set_color("dark orchid")
    sg.draw_string("Sweet, " + name + "!", EDGE + width * WIDE // 2, TOP, 18)
    sg.draw_string("You got " + str(score), EDGE + width * WIDE // 2, TOP + 30, 14)
    sg.close_canvas_after_click()


if __name__ == "__main__":
    main()

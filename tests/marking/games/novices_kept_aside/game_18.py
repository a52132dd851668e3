# Gumdrop Gatherer (with extra credit)
# Click a group of 2 or more to collect it.
# EXTRA: once in a while a black bomb drops in. Clicking the bomb blows up
# the 3x3 square around it, and it is scored like a normal group.

from simplegraphics import *
import random

CELL = 44
EDGE = 10
BOMB = "B"
RGB = {"R": (220, 30, 60), "G": (40, 180, 70), "U": (50, 90, 230),
       "Y": (245, 205, 30), BOMB: (0, 0, 0)}


def get_number(question, smallest):
    text = input(question)
    while not text.isdigit() or int(text) < smallest:
        print("Please type a whole number, at least", smallest)
        text = input(question)
    return int(text)


def render(field, score, goal):
    clear_canvas()
    for r, line in enumerate(field):
        for c, thing in enumerate(line):
            x = EDGE + c * CELL + CELL // 2
            y = EDGE + r * CELL + CELL // 2
            set_color_rgb(RGB[thing][0], RGB[thing][1], RGB[thing][2])
            draw_filled_circle(x, y, 19)
            if thing == BOMB:
                set_color("orange")
                draw_line(x + 8, y - 12, x + 17, y - 20)
    set_color("black")
    draw_string(f"{score} / {goal}", 60, len(field) * CELL + 35, 14)


def search(field, r, c, seen):
    seen.add((r, c))
    for r2, c2 in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= r2 < len(field) and 0 <= c2 < len(field[0]):
            if (r2, c2) not in seen and field[r2][c2] == field[r][c]:
                search(field, r2, c2, seen)


def explode(field, r, c, seen):
    for r2 in range(max(0, r - 1), min(len(field), r + 2)):
        for c2 in range(max(0, c - 1), min(len(field[0]), c + 2)):
            seen.add((r2, c2))


def new_piece():
    if random.random() < 0.03:
        return BOMB
    return random.choice("RGUY")


def collapse(field, gone):
    for c in range(len(field[0])):
        keep = [field[r][c] for r in range(len(field)) if (r, c) not in gone]
        while len(keep) < len(field):
            keep.insert(0, new_piece())
        for r in range(len(field)):
            field[r][c] = keep[r]


def points_for(amount):
    if amount >= 10:
        return amount * 100
    elif amount >= 5:
        return amount * 50
    return amount * 10


def main():
    rows = get_number("Rows: ", 2)
    cols = get_number("Columns: ", 2)
    goal = get_number("Score to play to: ", 1)
    field = [[random.choice("RGUY") for c in range(cols)] for r in range(rows)]
    open_canvas(cols * CELL + 2 * EDGE, rows * CELL + 55)
    score = 0
    render(field, score, goal)

    while score < goal:
        wait_for_click()
        r = int((get_last_click_y() - EDGE) // CELL)
        c = int((get_last_click_x() - EDGE) // CELL)
        if 0 <= r < rows and 0 <= c < cols:
            gone = set()
            if field[r][c] == BOMB:
                print("BOOM!")
                explode(field, r, c, gone)
            else:
                search(field, r, c, gone)
            if len(gone) >= 2:
                score += points_for(len(gone))
                collapse(field, gone)
                render(field, score, goal)

    print("You did it! Click the window to quit.")
    close_canvas_after_click()


main()

# Gumdrops at night. The board is a list of strings, and the palette is shuffled for each game.
import random as rnd

import simplegraphics as sg

SHADES = [
    (255, 255, 255),
    (255, 90, 90),
    (90, 255, 90),
    (90, 160, 255),
    (255, 230, 0),
    (255, 0, 255),
]
palette = dict(zip("abcd", rnd.sample(SHADES, 4)))


def letter():
    return chr(ord("a") + int(rnd.random() * 4))


def blank(lines, r, c, kind):
    if r < 0 or c < 0 or r >= len(lines) or c >= len(lines[0]) or lines[r][c] != kind:
        return
    lines[r] = lines[r][:c] + " " + lines[r][c + 1 :]
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        blank(lines, r + dr, c + dc, kind)


def settle(lines):
    columns = ["".join(col).replace(" ", "").rjust(len(lines)) for col in zip(*lines)]
    return ["".join(letter() if ch == " " else ch for ch in row) for row in zip(*columns)]


def draw(lines):
    sg.clear_canvas()
    for r, line in enumerate(lines):
        for c, ch in enumerate(line):
            sg.set_color_rgb(*palette[ch])
            sg.draw_filled_circle(25 + 50 * c, 25 + 50 * r, 25)


def play():
    print("Enter the number of rows, then the number of columns, then the score to reach.")
    rows = int(input())
    cols = int(input())
    needed = int(input())
    lines = ["".join(letter() for _ in range(cols)) for _ in range(rows)]
    sg.open_canvas(50 * cols, 50 * rows)
    sg.set_background_color("black")
    draw(lines)
    while needed > 0:
        sg.wait_for_click()
        r, c = int(sg.get_last_click_y() / 50), int(sg.get_last_click_x() / 50)
        if r >= rows or c >= cols:
            continue
        trial = list(lines)
        blank(trial, r, c, lines[r][c])
        n = "".join(trial).count(" ")
        if n < 2:
            print("That one is all alone. Groups of 2 or more, please.")
            continue
        each = 10 if n < 5 else 50 if n < 10 else 100
        needed -= n * each
        print(n, "gumdrops at", each, "points each!", max(needed, 0), "points to go.")
        lines = settle(trial)
        draw(lines)
    print("Sweet dreams.")
    sg.close_canvas()


play()

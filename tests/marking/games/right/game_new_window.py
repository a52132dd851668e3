# Keeps a set of places for each colour, and opens a fresh window after every move.
import random

from simplegraphics import *

places = {"hotpink": set(), "limegreen": set(), "skyblue": set()}


def sprinkle(rows, cols):
    for r in range(rows):
        for c in range(cols):
            if not any(complex(c, r) in taken for taken in places.values()):
                names = list(places)
                random.shuffle(names)
                places[names[0]].add(complex(c, r))


def window(rows, cols):
    open_canvas(cols * 60, rows * 60)
    for name in places:
        set_color(name)
        for z in places[name]:
            draw_filled_circle(z.real * 60 + 30, z.imag * 60 + 30, 20)


def gather(z):
    for taken in places.values():
        if z in taken:
            found, edge = set(), {z}
            while edge:
                found |= edge
                edge = {w + d for w in edge for d in (1, -1, 1j, -1j)} & taken - found
            return found
    return set()


def main():
    rows, cols, target = map(
        int, input("Rows, columns and target score, separated by spaces: ").split()
    )
    sprinkle(rows, cols)
    window(rows, cols)
    history = []
    while sum(history) < target:
        wait_for_click()
        found = gather(complex(get_last_click_x() // 60, get_last_click_y() // 60))
        if len(found) > 1:
            history.append(len(found) * (100 if len(found) > 9 else 50 if len(found) > 4 else 10))
            print("Move", len(history), "earned", history[-1])
            for name in places:
                places[name] = {
                    z + 1j * sum(w.real == z.real and w.imag > z.imag for w in found)
                    for z in places[name] - found
                }
            sprinkle(rows, cols)
            close_canvas()
            window(rows, cols)
    print("You made", sum(history), "in", len(history), "moves")
    close_canvas()


main()

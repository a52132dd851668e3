# Gumdrop Gatherer, project 4
# Extra features: gumdrop outlines, a progress bar, and a reshuffle when no moves are left.

from simplegraphics import *
import random

RADIUS = 20
BAR = 30
POINT_TABLE = [(10, 100), (5, 50), (2, 10)]


def any_color():
    return random.choice(["red", "orange", "limegreen", "deepskyblue"])


def draw_screen(state):
    clear_canvas()
    for r in range(state["rows"]):
        for c in range(state["cols"]):
            x = RADIUS * (2 * c + 1)
            y = RADIUS * (2 * r + 1)
            set_color(state["grid"][r][c])
            draw_filled_circle(x, y, RADIUS - 2)
            set_color("black")
            draw_circle(x, y, RADIUS - 2)
    width = state["cols"] * 2 * RADIUS
    top = state["rows"] * 2 * RADIUS
    set_color("lightgreen")
    draw_filled_rect(0, top, 1 + (width - 1) * min(1, state["score"] / state["goal"]), BAR)
    set_color("black")
    draw_string("{} points".format(state["score"]), width / 2, top + BAR / 2, 12)


def patch_at(state, r, c):
    grid = state["grid"]
    patch = []
    edge = [(r, c)]
    while edge:
        patch = patch + edge
        new_edge = []
        for y, x in edge:
            for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                p = (y + dy, x + dx)
                inside = 0 <= p[0] < state["rows"] and 0 <= p[1] < state["cols"]
                if inside and grid[p[0]][p[1]] == grid[r][c] and p not in patch + new_edge:
                    new_edge.append(p)
        edge = new_edge
    return patch


def stuck(state):
    for r in range(state["rows"]):
        for c in range(state["cols"]):
            if len(patch_at(state, r, c)) > 1:
                return False
    return True


def new_grid(state):
    state["grid"] = [[any_color() for c in range(state["cols"])] for r in range(state["rows"])]


def remove_patch(state, patch):
    for c in range(state["cols"]):
        pile = [state["grid"][r][c] for r in range(state["rows"]) if (r, c) not in patch]
        for r in range(state["rows"] - 1, -1, -1):
            if pile:
                state["grid"][r][c] = pile.pop()
            else:
                state["grid"][r][c] = any_color()


def award(state, size):
    for least, each in POINT_TABLE:
        if size >= least:
            state["score"] += size * each
            return


def main():
    state = {"score": 0}
    state["rows"] = int(input("How many rows of gumdrops? "))
    state["cols"] = int(input("How many columns of gumdrops? "))
    state["goal"] = int(input("What is the winning score? "))
    new_grid(state)
    open_canvas(state["cols"] * 2 * RADIUS, state["rows"] * 2 * RADIUS + BAR)
    draw_screen(state)
    while state["score"] < state["goal"]:
        wait_for_click()
        r = int(get_last_click_y() / (2 * RADIUS))
        c = int(get_last_click_x() / (2 * RADIUS))
        if stuck(state):
            print("No moves left, here is a new board.")
            new_grid(state)
            draw_screen(state)
        elif r < state["rows"] and c < state["cols"]:
            patch = patch_at(state, r, c)
            if len(patch) >= 2:
                remove_patch(state, patch)
                award(state, len(patch))
                draw_screen(state)
    print("Victory! Click the window to exit.")
    close_canvas_after_click()


main()

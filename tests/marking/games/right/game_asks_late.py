# Shows the board before asking for the target. Each gumdrop has its colour's initial on it.
import random

from simplegraphics import *

KINDS = {1: "red", 2: "green", 3: "blue", 4: "orange"}


def make(rows, cols):
    # A frame of -1 saves checking the edges.
    inner = [[-1] + [random.randint(1, 4) for c in range(cols)] + [-1] for r in range(rows)]
    return [[-1] * (cols + 2)] + inner + [[-1] * (cols + 2)]


def draw_one(b, r, c):
    set_color(KINDS[b[r][c]])
    draw_filled_circle(c * 36, r * 36, 16)
    set_color("white")
    draw_filled_circle(c * 36, r * 36, 8)
    set_color("black")
    draw_string(KINDS[b[r][c]][0].upper(), c * 36, r * 36, 9)


def eat(b, r, c, kind):
    if b[r][c] != kind:
        return 0
    b[r][c] = 0
    return (
        1
        + eat(b, r - 1, c, kind)
        + eat(b, r + 1, c, kind)
        + eat(b, r, c - 1, kind)
        + eat(b, r, c + 1, kind)
    )


def fall(b, rows, cols):
    for c in range(1, cols + 1):
        column = sorted((b[r][c] for r in range(1, rows + 1)), key=bool)
        for r in range(1, rows + 1):
            old = b[r][c]
            b[r][c] = column[r - 1] or random.randint(1, 4)
            if b[r][c] != old:
                draw_one(b, r, c)


def main():
    print("Scoring: 2-4 gumdrops 10 points each, 5-9 50 each, 10+ 100 each")
    rows = int(input("# of rows -> "))
    cols = int(input("# of cols -> "))
    b = make(rows, cols)
    open_canvas(36 * (cols + 1), 36 * (rows + 1))
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            draw_one(b, r, c)
    goal = float(
        input(
            "Now that you see the %d rows and %d columns, how many points will you play to? "
            % (rows, cols)
        )
    )
    score = 0
    while not score >= goal:
        print("Your score so far is", score, "out of", goal)
        wait_for_click()
        r, c = int((get_last_click_y() + 18) // 36), int((get_last_click_x() + 18) // 36)
        kind = b[r][c]
        if kind > 0 and kind in (b[r - 1][c], b[r + 1][c], b[r][c - 1], b[r][c + 1]):
            n = eat(b, r, c, kind)
            score += n * 10 if n <= 4 else n * 50 if n <= 9 else n * 100
            fall(b, rows, cols)
    print("Final score:", score)
    input("Press Enter to quit")
    close_canvas()


if __name__ == "__main__":
    main()

# Author: Wen Zhao
# Program 8 - gumdrops
# I keep the board in one long list. index = row * width + column
from random import randrange

import simplegraphics as sg

NAMES = ("purple", "orange", "cyan", "magenta", "dark green")
D = 30


def paint(cells, w, i):
    """Paints one gumdrop on top of the old one."""
    sg.set_color(NAMES[cells[i]])
    sg.draw_filled_circle(i % w * D + D / 2, i // w * D + D / 2, D / 2 - 1)


def neighbors(i, w, size):
    out = []
    if i % w > 0:
        out.append(i - 1)
    if i % w < w - 1:
        out.append(i + 1)
    if i >= w:
        out.append(i - w)
    if i + w < size:
        out.append(i + w)
    return out


def region(cells, w, start):
    seen = {start}
    todo = [start]
    while todo:
        for j in neighbors(todo.pop(), w, len(cells)):
            if j not in seen and cells[j] == cells[start]:
                seen.add(j)
                todo.append(j)
    return seen


def stuck(cells, w):
    return all(len(region(cells, w, i)) == 1 for i in range(len(cells)))


def main():
    h, w = map(int, input("Enter rows and columns separated by a space: ").split())
    need = int(input("Enter target: "))
    cells = [randrange(5) for _ in range(w * h)]
    while stuck(cells, w):
        cells = [randrange(5) for _ in range(w * h)]
    sg.open_canvas(w * D, h * D)
    for i in range(w * h):
        paint(cells, w, i)
    while need > 0:
        print(need, "points to go")
        sg.wait_for_click()
        col, row = int(sg.get_last_click_x()) // D, int(sg.get_last_click_y()) // D
        if col >= w or row >= h:
            continue
        hit = region(cells, w, row * w + col)
        if len(hit) == 1:
            continue
        old = cells[:]
        for i in sorted(hit):
            while i >= w:
                cells[i] = cells[i - w]
                i -= w
            cells[i] = randrange(5)
        need -= len(hit) * [10, 50, 100][min(len(hit) // 5, 2)]
        while stuck(cells, w):
            print("No moves, dealing again")
            cells = [randrange(5) for _ in range(w * h)]
        for i in range(w * h):
            if cells[i] != old[i]:
                paint(cells, w, i)
    print("Target reached.")
    sg.close_canvas()


if __name__ == "__main__":
    main()

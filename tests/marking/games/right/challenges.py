# All three challenges: diagonal regions, bombs and presents. A dead board is dealt again.
import random

from simplegraphics import *

AROUND = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]


def piece():
    if random.randint(1, 20) == 7:
        return "present"
    return random.choice(["red", "green", "blue", "gold", "violet"])


def draw():
    clear_canvas()
    for (r, c), kind in board.items():
        set_color({"bomb": "black", "present": "pink"}.get(kind, kind))
        if kind == "present":
            draw_filled_rect(40 * c + 6, 40 * r + 6, 28, 28)
        else:
            draw_filled_circle(40 * c + 20, 40 * r + 20, 18)


def around(cell):
    return [near for a, b in AROUND if (near := (cell[0] + a, cell[1] + b)) in board]


def group(cell):
    found = [cell]
    for each in found:
        found += [n for n in around(each) if board[n] == board[cell] and n not in found]
    return found


rows = int(input("Rows? "))
cols = int(input("Columns? "))
target = int(input("Target score? "))
board = {(r, c): piece() for r in range(rows) for c in range(cols)}
board[random.randrange(rows), random.randrange(cols)] = "bomb"
open_canvas(40 * cols, 40 * rows)
score = 0
while score < target:
    while all(len(group(cell)) == 1 for cell in board):
        board = {cell: piece() for cell in board}
    draw()
    wait_for_click()
    cell = int(get_last_click_y()) // 40, int(get_last_click_x()) // 40
    gone = [cell, *around(cell)] if board[cell] == "bomb" else group(cell)
    if len(gone) > 1:
        count = len(gone)
        score += count * (100 if count >= 10 else 50 if count >= 5 else 10)
        gifts = {near for each in gone for near in around(each) if board[near] == "present"}
        score += 200 * len(gifts)
        for r, c in sorted(gifts.union(gone)):
            for above in range(r, 0, -1):
                board[above, c] = board[above - 1, c]
            board[0, c] = piece()
        if count > 10:
            board[cell] = "bomb"
        print("Score:", score)
close_canvas()

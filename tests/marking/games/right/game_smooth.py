"""Gumdrop Rain -- Kenji Watanabe -- CS 141 final program.

Gumdrops are Layers with faces. They shrink away and fall smoothly.
"""
import random
from time import sleep

import cs1graphics as g

PITCH, PAD = 52, 14
TINTS = [(255, 105, 97), (119, 221, 119), (108, 160, 220), (253, 220, 90)]


def spawn(canvas, row, col):
    kind = random.getrandbits(2)
    sprite = g.Layer()
    body = g.Circle(23)
    body.setFillColor(TINTS[kind])
    sprite.add(body)
    for dx in (-8, 8):
        eye = g.Circle(3, g.Point(dx, -7))
        eye.setFillColor("black")
        eye.setDepth(10)
        sprite.add(eye)
    sprite.moveTo(PAD + PITCH * col + 26, PAD + PITCH * row + 26)
    canvas.add(sprite)
    return {"kind": kind, "sprite": sprite}


def cluster(board, start):
    stack, seen = [start], {start}
    while stack:
        r, c = stack.pop()
        for p in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if p in board and p not in seen and board[p]["kind"] == board[start]["kind"]:
                seen.add(p)
                stack.append(p)
    return seen


def vanish(canvas, board, cells):
    for frame in range(3):
        for p in cells:
            board[p]["sprite"].scale(0.7)
        canvas.refresh()
        sleep(0.03)
    for p in cells:
        canvas.remove(board.pop(p)["sprite"])


def rain(canvas, board, rows, cols):
    falling = []
    for c in range(cols):
        gap = 0
        for r in range(rows - 1, -1, -1):
            if (r, c) not in board:
                gap += 1
            elif gap:
                board[r + gap, c] = board.pop((r, c))
                falling.append((board[r + gap, c], gap))
        for r in range(gap):
            board[r, c] = spawn(canvas, r - gap, c)
            falling.append((board[r, c], gap))
    for frame in range(8):
        for drop, distance in falling:
            drop["sprite"].move(0, distance * PITCH / 8)
        canvas.refresh()
        sleep(0.02)


def main():
    rows, cols = [int(n) for n in input("Size of the board (rows, columns): ").split(",")]
    goal = int(input("First to how many points? "))
    width = cols * PITCH + 2 * PAD
    canvas = g.Canvas(width, rows * PITCH + 70, (30, 34, 56), "Gumdrop Rain", False)
    counter = g.Text("000000", 18, g.Point(width / 2, rows * PITCH + 42))
    counter.setFontColor("white")
    canvas.add(counter)
    board = {}
    rain(canvas, board, rows, cols)
    score = 0
    while score < goal:
        event = canvas.wait()
        if event.getDescription() == "mouse click":
            at = event.getMouseLocation()
            start = (int((at.getY() - PAD) // PITCH), int((at.getX() - PAD) // PITCH))
            cells = cluster(board, start) if start in board else set()
            if len(cells) > 1:
                score += len(cells) * {0: 10, 1: 50}.get(len(cells) // 5, 100)
                counter.setMessage(str(score).zfill(6))
                vanish(canvas, board, cells)
                rain(canvas, board, rows, cols)
    for n in (3, 2, 1):
        counter.setMessage("CLEAR! Bye in %d" % n)
        canvas.refresh()
        sleep(0.6)
    canvas.close()


if __name__ == "__main__":
    main()

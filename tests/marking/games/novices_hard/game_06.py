# Gumdrops with a preview
# Like tetris, the little dots on top show what falls in next in each column.
from simplegraphics import *
from collections import deque
import random

COLORS = ["red", "orange", "green", "blue"]
TOP = 60

def draw(board, waiting, size, score):
    clear_canvas()
    set_color("black")
    draw_string("Score: " + str(score), len(waiting) * size / 2, 15, 12)
    draw_line(0, TOP - 4, len(waiting) * size, TOP - 4)
    for c in range(len(waiting)):
        set_color(waiting[c])
        draw_filled_circle(c * size + size / 2, 42, 5)
    for r in range(len(board)):
        for c in range(len(waiting)):
            set_color(board[r][c])
            draw_filled_circle(c * size + size / 2, TOP + r * size + size / 2, size / 2 - 2)

def bfs(board, r, c):
    seen = {(r, c)}
    queue = deque(seen)
    while queue:
        y, x = queue.popleft()
        for spot in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if spot in seen or min(spot) < 0:
                continue
            try:
                if board[spot[0]][spot[1]] == board[r][c]:
                    seen.add(spot)
                    queue.append(spot)
            except IndexError:
                pass
    return seen

def remove(board, waiting, spots):
    for r, c in sorted(spots):
        for y in range(r, 0, -1):
            board[y][c] = board[y - 1][c]
        board[0][c] = waiting[c]
        waiting[c] = random.choice(COLORS)

def main():
    rows = int(input("Height of the board (rows): "))
    cols = int(input("Width of the board (columns): "))
    goal = int(input("Target score: "))
    size = 60
    if rows > 10 or cols > 14:
        print("Big board! Using small gumdrops.")
        size = 30
    board = [random.choices(COLORS, k=cols) for r in range(rows)]
    waiting = random.choices(COLORS, k=cols)
    open_canvas(cols * size, rows * size + TOP)
    score = 0
    draw(board, waiting, size, score)
    while score < goal:
        wait_for_click()
        r, c = int((get_last_click_y() - TOP) // size), int(get_last_click_x() // size)
        if 0 <= r < rows and 0 <= c < cols:
            spots = bfs(board, r, c)
            if len(spots) > 1:
                remove(board, waiting, spots)
                rate = 100 if len(spots) >= 10 else 50 if len(spots) >= 5 else 10
                score += rate * len(spots)
                draw(board, waiting, size, score)
    print("Target reached. Thanks for playing!")
    close_canvas_after_click()

main()

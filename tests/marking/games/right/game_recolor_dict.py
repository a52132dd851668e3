# Gumdrop Gatherer
# I make all the circles one time and then only change their colors. The board is a
# dictionary from (row, column) to a color. The score is in the title bar of the window.

import random
import time

from cs1graphics import *

CANDY = ("red", "yellow", "green", "purple")
BLANK = "white"
D = 45


def build(paper, rows, cols):
    circles = {}
    for r in range(rows):
        for c in range(cols):
            circle = Circle(20)
            circle.setBorderColor(BLANK)
            circle.moveTo(10 + c * D + D / 2, 10 + r * D + D / 2)
            paper.add(circle)
            circles[r, c] = circle
    return circles


def draw_board(circles, board):
    for place in circles:
        circles[place].setFillColor(board.get(place, BLANK))


def connected(board, start):
    group = {start}
    while True:
        bigger = set(group)
        for r, c in group:
            for place in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]:
                if board.get(place) == board[start]:
                    bigger.add(place)
        if bigger == group:
            return group
        group = bigger


def fall(board, rows, cols):
    for c in range(cols):
        for r in reversed(range(rows)):
            if (r, c) not in board:
                above = [k for k in range(r) if (k, c) in board]
                if above:
                    board[r, c] = board.pop((max(above), c))


def fill(board, circles):
    for place in circles:
        if place not in board:
            board[place] = CANDY[random.randrange(len(CANDY))]


def main():
    goal = int(input("Goal: "))
    rows = int(input("Rows: "))
    cols = int(input("Cols: "))
    paper = Canvas(cols * D + 20, rows * D + 20, BLANK, "Score: 0")
    circles = build(paper, rows, cols)
    board = {}
    fill(board, circles)
    draw_board(circles, board)
    score = 0
    while score < goal:
        event = paper.wait()
        if event.getDescription() != "mouse click":
            continue
        mouse = event.getMouseLocation()
        for place in circles:
            if place in board and mouse.distance(circles[place].getReferencePoint()) <= 20:
                group = connected(board, place)
                if len(group) >= 2:
                    for member in group:
                        del board[member]
                    draw_board(circles, board)
                    time.sleep(0.2)
                    fall(board, rows, cols)
                    fill(board, circles)
                    draw_board(circles, board)
                    n = len(group)
                    score += n * (100 if n >= 10 else 50 if n >= 5 else 10)
                    paper.setTitle("Score: " + str(score))
                break
    paper.setTitle("You win with " + str(score) + "!")
    time.sleep(2)
    paper.close()


main()

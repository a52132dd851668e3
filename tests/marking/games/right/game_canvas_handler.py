# Gumdrop Gatherer
# Uses an EventHandler like in the chapter on events. Click a group of two or more to remove
# it. When you reach the score the board stops and you can close the window.

from random import choices

from cs1graphics import *

COLORS = ["pink", "sky blue", "light green", "khaki", "plum"]


def draw_board(win, board):
    win.setAutoRefresh(False)
    win.clear()
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] != None:
                drop = Circle(27, Point(60 * c + 30, 60 * r + 30))
                drop.setFillColor(board[r][c])
                win.add(drop)
                # a letter, for people who can't tell the colors apart
                letter = Text(
                    "ABCDE"[COLORS.index(board[r][c])], 10, Point(60 * c + 30, 60 * r + 44)
                )
                letter.setDepth(30)
                win.add(letter)
    win.setAutoRefresh(True)


def mark(board, marks, r, c):
    marks[r][c] = True
    color = board[r][c]
    if r > 0 and not marks[r - 1][c] and board[r - 1][c] == color:
        mark(board, marks, r - 1, c)
    if r + 1 < len(board) and not marks[r + 1][c] and board[r + 1][c] == color:
        mark(board, marks, r + 1, c)
    if c > 0 and not marks[r][c - 1] and board[r][c - 1] == color:
        mark(board, marks, r, c - 1)
    if c + 1 < len(board[0]) and not marks[r][c + 1] and board[r][c + 1] == color:
        mark(board, marks, r, c + 1)


def next_board(board, marks):
    columns = []
    for c in range(len(board[0])):
        left = [board[r][c] for r in range(len(board)) if not marks[r][c]]
        fresh = choices(COLORS, k=len(board) - len(left))
        columns.append(fresh + left)
    return [list(row) for row in zip(*columns)]


class Clicker(EventHandler):
    def __init__(self, win, board, goal):
        EventHandler.__init__(self)
        self._win = win
        self._board = board
        self._goal = goal
        self._score = 0
        self._over = False

    def handle(self, event):
        if self._over or event.getDescription() != "mouse click":
            return
        r = int(event.getMouseLocation().getY() // 60)
        c = int(event.getMouseLocation().getX() // 60)
        if self._board[r][c] == None:
            return
        marks = [[False] * len(row) for row in self._board]
        mark(self._board, marks, r, c)
        n = sum(row.count(True) for row in marks)
        if n == 1:
            print("No match there.")
            return
        if n <= 4:
            earned = n * 10
        elif n <= 9:
            earned = n * 50
        else:
            earned = n * 100
        self._score += earned
        print(n, "gumdrops for", earned, "points. Total:", self._score)
        self._board = next_board(self._board, marks)
        draw_board(self._win, self._board)
        if self._score >= self._goal:
            self._over = True
            print("Congratulations, you gathered enough gumdrops!")


size = input("Give the columns and rows, with a comma between: ").split(",")
numCols = int(size[0])
numRows = int(size[1])
goal = int(input("Score needed to finish: "))
board = [choices(COLORS, k=numCols) for r in range(numRows)]
win = Canvas(60 * numCols, 60 * numRows, "dark slate gray", "Gumdrop Gatherer")
draw_board(win, board)
win.addHandler(Clicker(win, board, goal))

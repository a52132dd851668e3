# Student 23
# Gumdrop gatherer
# simplegraphics wouldnt import on my computer so I used the other one

import random

import cs1graphics


def draw(canvas, board):
    canvas.clear()
    for r in range(len(board)):
        for c in range(len(board[0])):
            circ = cs1graphics.Circle(19, cs1graphics.Point(c*40+20, r*40+20))
            circ.setFillColor(board[r][c])
            circ.setBorderColor(board[r][c])
            canvas.add(circ)

def pick():
    colors = ["red", "blue", "green", "orange"]
    random.shuffle(colors)
    return colors[0]

def remove(board, r, c):
    color = board[r][c]
    count = 0
    # up
    i = r - 1
    while i >= 0 and board[i][c] == color:
        board[i][c] = "none"
        count = count + 1
        i = i - 1
    # down
    i = r + 1
    while i < len(board) and board[i][c] == color:
        board[i][c] = "none"
        count = count + 1
        i = i + 1
    # left
    i = c - 1
    while i >= 0 and board[r][i] == color:
        board[r][i] = "none"
        count = count + 1
        i = i - 1
    # right
    i = c + 1
    while i < len(board[0]) and board[r][i] == color:
        board[r][i] = "none"
        count = count + 1
        i = i + 1
    if count > 0:
        board[r][c] = "none"
        count = count + 1
    return count

def drop(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == "none":
                i = r
                while i > 0:
                    board[i][c] = board[i-1][c]
                    i = i - 1
                board[0][c] = pick()

def check_win(score, goal):
    if score >= goal:
        print("You win!!")
        done = True

def main():
    rows = int(input("how many rows "))
    cols = int(input("how many columns "))
    goal = int(input("what score to win "))
    canvas = cs1graphics.Canvas(cols*40, rows*40)
    board = []
    for r in range(rows):
        board.append([pick() for c in range(cols)])
    draw(canvas, board)
    score = 0
    done = False
    while not done:
        ev = canvas.wait()
        if ev.getDescription() != "mouse click":
            continue
        spot = ev.getMouseLocation()
        count = remove(board, int(spot.getY()/40), int(spot.getX()/40))
        if count > 0:
            drop(board)
            draw(canvas, board)
            if count >= 10:
                score = score + count*100
            elif count >= 5:
                score = score + count*50
            else:
                score = score + count*10
            print("score:", score)
            check_win(score, goal)
    canvas.close()

main()

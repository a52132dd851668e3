# CS 1 final project
# This program plays the gumdrop game with the mouse.

from simplegraphics import *
import random

def create(height, width):
    matrix = []
    for a in range(0, height):
        temp = []
        for b in range(0, width):
            temp = temp + [random.choice(["pink", "purple", "brown", "orange"])]
        matrix = matrix + [temp]
    return matrix

def picture(matrix):
    clear_canvas()
    for a in range(0, len(matrix)):
        for b in range(0, len(matrix[a])):
            if matrix[a][b] != "":
                set_color(matrix[a][b])
                draw_filled_circle(b * 40 + 20, a * 40 + 20, 19)

# takes away the matching gumdrops
def takeaway(matrix, a, b):
    color = matrix[a][b]
    gone = 0
    if color == "":
        return 0
    for i in range(0, len(matrix)):
        for j in range(0, len(matrix[i])):
            if matrix[i][j] == color:
                matrix[i][j] = ""
                gone = gone + 1
    return gone

# moves them down
def movedown(matrix):
    moved = 1
    while moved > 0:
        moved = 0
        for a in range(1, len(matrix)):
            for b in range(0, len(matrix[a])):
                if matrix[a][b] == "" and matrix[a - 1][b] != "":
                    matrix[a][b] = matrix[a - 1][b]
                    matrix[a - 1][b] = ""
                    moved = moved + 1

# puts in new ones
def newones(matrix):
    for b in range(0, len(matrix[0])):
        if matrix[0][b] == "":
            matrix[0][b] = random.choice(["pink", "purple", "brown", "orange"])
    movedown(matrix)

def main():
    height = int(input("Please enter the number of rows: "))
    width = int(input("Please enter the number of columns: "))
    limit = int(input("Please enter the score to play to: "))
    matrix = create(height, width)
    open_canvas(width * 40, height * 40)
    picture(matrix)
    score = 0
    while score < limit:
        wait_for_click()
        a = int(get_last_click_y()) // 40
        b = int(get_last_click_x()) // 40
        gone = takeaway(matrix, a, b)
        if gone > 0:
            if gone >= 10:
                score = score + gone * 100
            elif gone >= 5:
                score = score + gone * 50
            else:
                score = score + gone * 10
            movedown(matrix)
            newones(matrix)
            picture(matrix)
            print("Score:", score)
    print("The game is over.")
    close_canvas()

main()

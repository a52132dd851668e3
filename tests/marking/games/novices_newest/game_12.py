# Gumdrop assignment
# Match the colors and try to reach your goal score

from simplegraphics import *
import random

ROWS = 8
COLUMNS = 8
colorList = ["pink", "cyan", "orange", "purple"]
gameBoard = []
score = 0


def Start():
    for a in range(ROWS):
        temp = []
        for b in range(COLUMNS):
            random.shuffle(colorList)
            temp.append(colorList[0])
        gameBoard.append(temp)


def Draw():
    clear_canvas()
    for a in range(ROWS):
        for b in range(COLUMNS):
            set_color(gameBoard[a][b])
            draw_filled_circle(b * 40 + 20, a * 40 + 20, 18)
    set_color("black")
    draw_string("SCORE: " + str(score), COLUMNS * 20, ROWS * 40 + 25, 18)


def Neighbors(a, b):
    answer = []
    if a != 0:
        answer.append([a - 1, b])
    if a != ROWS - 1:
        answer.append([a + 1, b])
    if b != 0:
        answer.append([a, b - 1])
    if b != COLUMNS - 1:
        answer.append([a, b + 1])
    return answer


def FindGroup(a, b):
    group = [[a, b]]
    index = 0
    while index < len(group):
        for n in Neighbors(group[index][0], group[index][1]):
            if gameBoard[n[0]][n[1]] == gameBoard[a][b]:
                if group.count(n) == 0:
                    group.append(n)
        index = index + 1
    return group


def Replace(group):
    for g in group:
        random.shuffle(colorList)
        gameBoard[g[0]][g[1]] = colorList[0]


def UpdateScore(group):
    global score
    for g in group:
        score = score + 10


goal = int(input("What is your goal score? "))
open_canvas(COLUMNS * 40, ROWS * 40 + 50)
Start()
Draw()
while score < goal:
    wait_for_click()
    a = int(get_last_click_y() / 40)
    b = int(get_last_click_x() / 40)
    if a < ROWS and b < COLUMNS:
        group = FindGroup(a, b)
        if len(group) >= 2:
            Replace(group)
            UpdateScore(group)
            Draw()
print("GAME OVER, YOU WIN")
close_canvas_after_click()

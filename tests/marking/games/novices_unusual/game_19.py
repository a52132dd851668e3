# Gumdrop Gatherer
# Description: player clicks a gumdrop and the matching ones disappear

from simplegraphics import *
import random

def newColor():
    return random.choice(["maroon", "turquoise", "goldenrod", "navy"])

def hasBuddy(G, r, c):
    if r > 0 and G[r-1][c] == G[r][c]:
        return True
    if r < len(G)-1 and G[r+1][c] == G[r][c]:
        return True
    if c > 0 and G[r][c-1] == G[r][c]:
        return True
    if c < len(G[0])-1 and G[r][c+1] == G[r][c]:
        return True
    return False

def choose(G, row, col):
    picked = []
    if hasBuddy(G, row, col) == True:
        for r in range(len(G)):
            for c in range(len(G[0])):
                if G[r][c] == G[row][col] and hasBuddy(G, r, c):
                    picked.append((r, c))
    return picked

def moveDown(G, picked):
    for p in picked:
        for r in range(p[0], 0, -1):
            G[r][p[1]] = G[r-1][p[1]]
        G[0][p[1]] = newColor()

def drawBoard(G, score):
    clear_canvas()
    for r in range(len(G)):
        for c in range(len(G[0])):
            set_color("gray")
            draw_rect(c*40 + 20, r*40 + 20, 40, 40)
            set_color(G[r][c])
            draw_filled_circle(c*40 + 40, r*40 + 40, 16)
    set_color("black")
    draw_string("Score: " + str(score), 70, len(G)*40 + 40, 14)

def main():
    print("Welcome to Gumdrop Gatherer!")
    numR = int(input("Number of rows: "))
    numC = int(input("Number of columns: "))
    target = int(input("Target score: "))
    G = [[newColor() for c in range(numC)] for r in range(numR)]
    open_canvas(numC*40 + 40, numR*40 + 60)
    score = 0
    drawBoard(G, score)
    while not score >= target:
        wait_for_click()
        col = int((get_last_click_x() - 20) // 40)
        row = int((get_last_click_y() - 20) // 40)
        if row >= 0 and col >= 0 and row < numR and col < numC:
            picked = choose(G, row, col)
            moveDown(G, picked)
            if len(picked) >= 10:
                score += 100 * len(picked)
            elif len(picked) >= 5:
                score += 50 * len(picked)
            else:
                score += 10 * len(picked)
            drawBoard(G, score)
    print("You did it!!")
    close_canvas_after_click()

main()

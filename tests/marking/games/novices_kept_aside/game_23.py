#Project: Gumdrop Gatherer
#Description: a game where you pop gumdrops that are touching
#I have neither given nor received unauthorized aid on this program

from simplegraphics import *
import random

def pickColor():
    number = random.randint(1,4)
    if number == 1:
        return "blue"
    if number == 2:
        return "red"
    if number == 3:
        return "yellow"
    return "green"

def setUp(rows, columns):
    grid = []
    for r in range(rows):
        grid.append([])
        for c in range(columns):
            grid[r].append(pickColor())
    return grid

def drawGrid(grid):
    clear_canvas()
    y = 20
    for row in grid:
        x = 20
        for spot in row:
            if spot != "none":
                set_color(spot)
                draw_filled_circle(x, y, 18)
            x = x + 40
        y = y + 40

def search(grid, r, c, color, found):
    if r in range(len(grid)) and c in range(len(grid[0])):
        if grid[r][c] == color and [r,c] not in found:
            found.append([r,c])
            search(grid, r+1, c, color, found)
            search(grid, r-1, c, color, found)
            search(grid, r, c+1, color, found)
            search(grid, r, c-1, color, found)

def gravity(grid):
    for times in range(len(grid)):
        for r in range(len(grid)-1):
            for c in range(len(grid[0])):
                if grid[r+1][c] == "none":
                    grid[r+1][c] = grid[r][c]
                    grid[r][c] = "none"

#new gumdrops come in from the sky
def addGumdrops(grid):
    for c in range(len(grid[0])):
        if grid[0][c] == "none":
            grid[0][c] = pickColor()

def addPoints(score, amount):
    if amount < 5:
        score = score + amount * 10
    elif amount < 10:
        score = score + amount * 50
    else:
        score = score + amount * 100

def main():
    rows = int(input("Rows? "))
    columns = int(input("Columns? "))
    winning = int(input("What score do you want to play to? "))
    score = 0
    grid = setUp(rows, columns)
    open_canvas(columns*40, rows*40)
    drawGrid(grid)
    while score < winning:
        wait_for_click()
        r = int(get_last_click_y()) // 40
        c = int(get_last_click_x()) // 40
        if r < rows and c < columns and grid[r][c] != "none":
            found = []
            search(grid, r, c, grid[r][c], found)
            if len(found) > 1:
                for place in found:
                    grid[place[0]][place[1]] = "none"
                addPoints(score, len(found))
                gravity(grid)
                addGumdrops(grid)
                drawGrid(grid)
                print("Your score is", score)
    print("YOU WIN")
    close_canvas()

main()

# Gumdrop Gatherer
# partner project
# One of us did the drawing and the clicking and the other did the falling and points

from simplegraphics import *
import random

gum_colors = ["purple", "red", "orange", "green"]

############ drawing and clicking ############

def make_grid(num_rows, num_cols):
    grid = []
    for i in range(num_rows):
        r = []
        for j in range(num_cols):
            r.append(random.choice(gum_colors))
        grid.append(r)
    return grid

def draw_grid(grid, total):
    clear_canvas()
    for i in range(len(grid)):
        for j in range(len(grid[i])):
            if grid[i][j] != 0:
                set_color(grid[i][j])
                draw_filled_circle(j*40+20, i*40+20, 18)
    set_color("black")
    draw_string("Total: " + str(total), 50, len(grid)*40+15, 12)

def spread(grid, i, j, color, chain):
    if i < 0 or j < 0 or i > len(grid)-1 or j > len(grid[0])-1:
        return
    if grid[i][j] == color and (i,j) not in chain:
        chain.append((i,j))
        for step in [-1, 1]:
            spread(grid, i+step, j, color, chain)
            spread(grid, i, j+step, color, chain)

def do_click(grid):
    wait_for_click()
    i = int(get_last_click_y()//40)
    j = int(get_last_click_x()//40)
    chain = []
    if i < len(grid) and j < len(grid[0]) and grid[i][j] != 0:
        spread(grid, i, j, grid[i][j], chain)
    if len(chain) < 2:
        return 0
    for i, j in chain:
        grid[i][j] = 0
    return len(chain)

############ falling and points ############

def Falling(Grid):
    for Col in range(len(Grid[0])):
        for Repeat in range(len(Grid)):
            for Row in range(1, len(Grid)):
                if Grid[Row][Col] == 0:
                    Grid[Row][Col] = Grid[Row-1][Col]
                    Grid[Row-1][Col] = 0

def NewCandy(Grid):
    for Row in Grid:
        for Candy in Row:
            if Candy == 0:
                Candy = random.choice(gum_colors)

def Points(Number):
    if Number >= 10:
        Earned = Number * 100
    elif Number >= 5:
        Earned = Number * 50
    else:
        Earned = Number * 10
    total = total + Earned

############ main ############

total = 0

def main():
    num_rows = int(input("How many rows do you want? "))
    num_cols = int(input("How many columns do you want? "))
    win_score = int(input("How many points do you want to play to? "))
    open_canvas(num_cols*40, num_rows*40+30)
    grid = make_grid(num_rows, num_cols)
    draw_grid(grid, total)
    while total < win_score:
        removed = do_click(grid)
        if removed > 0:
            Falling(grid)
            NewCandy(grid)
            draw_grid(grid, total)
            Points(removed)
            draw_grid(grid, total)
    print("Great job, you got", total, "points")
    close_canvas_after_click()

main()

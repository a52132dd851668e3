# /**
#  * GumdropGatherer
#  * Plays the gumdrop game. Counts down the points you still need.
#  * (I took AP Java so sorry about the style)
#  */
from simplegraphics import *
import random
import sys
import time

CELL_SIZE = 34;
OFFSET_X = 50;
OFFSET_Y = 70;
COLOR_TABLE = ["red", "cyan", "yellow", "green"];

def readInt(prompt, minimum):
    while (True):
        try:
            value = int(input(prompt));
            if (value >= minimum):
                return value;
        except ValueError:
            pass;
        print("Invalid input.");

def repaint(grid, score, remaining):
    clear_canvas();
    set_color("white");
    middle = OFFSET_X + len(grid) * CELL_SIZE // 2;
    draw_string("Score: " + str(score), middle, 20, 14);
    draw_string("Still need: " + str(max(remaining, 0)), middle, 45, 11);
    draw_rect(OFFSET_X - 3, OFFSET_Y - 3, len(grid) * CELL_SIZE + 6, len(grid[0]) * CELL_SIZE + 6);
    for x in range(0, len(grid), 1):
        for y in range(0, len(grid[x]), 1):
            if (grid[x][y] != None):
                set_color(COLOR_TABLE[grid[x][y]]);
                draw_filled_circle(OFFSET_X + x * CELL_SIZE + 17, OFFSET_Y + y * CELL_SIZE + 17, 15);

def isInBounds(grid, x, y):
    return (x >= 0 and y >= 0 and x < len(grid) and y < len(grid[0]));

def visit(grid, visited, x, y, target):
    if (not isInBounds(grid, x, y) or visited[x][y] or grid[x][y] != target):
        return 0;
    visited[x][y] = True;
    dx = [1, -1, 0, 0];
    dy = [0, 0, 1, -1];
    count = 1;
    for i in range(4):
        count += visit(grid, visited, x + dx[i], y + dy[i], target);
    return count;

# one frame of the animation, returns false when nothing is left to do
def tick(grid):
    changed = False;
    for x in range(len(grid)):
        for y in range(len(grid[x]) - 1, 0, -1):
            if (grid[x][y] == None):
                grid[x][y] = grid[x][y - 1];
                grid[x][y - 1] = None;
        if (grid[x][0] == None):
            grid[x][0] = random.randint(0, len(COLOR_TABLE) - 1);
            changed = True;
    return changed;

def getMultiplier(count):
    if (count >= 10):
        return 100;
    elif (count >= 5):
        return 50;
    else:
        return 10;

def main():
    numRows = readInt("Enter number of rows: ", 1);
    numCols = readInt("Enter number of columns: ", 1);
    remaining = readInt("Enter winning score: ", 1);
    score = 0;
    grid = [[random.randint(0, 3) for y in range(numRows)] for x in range(numCols)];
    open_canvas(numCols * CELL_SIZE + 2 * OFFSET_X, numRows * CELL_SIZE + OFFSET_Y + 25);
    set_background_color("midnightblue");
    repaint(grid, score, remaining);

    while (True):
        wait_for_click();
        x = int((get_last_click_x() - OFFSET_X) // CELL_SIZE);
        y = int((get_last_click_y() - OFFSET_Y) // CELL_SIZE);
        if (isInBounds(grid, x, y)):
            visited = [[False] * numRows for i in range(numCols)];
            count = visit(grid, visited, x, y, grid[x][y]);
            if (count > 1):
                for i in range(numCols):
                    for j in range(numRows):
                        if (visited[i][j]):
                            grid[i][j] = None;
                score += count * getMultiplier(count);
                remaining -= count * getMultiplier(count);
                repaint(grid, score, remaining);
                while (tick(grid)):
                    time.sleep(0.05);
                    repaint(grid, score, remaining);
                if (remaining <= 0):
                    print("You win!");
                    time.sleep(1);
                    close_canvas();
                    sys.exit(0);

main();

#####################################
# Gumdrop Gatherer
# Intro to Programming section 2
# Pledged.
#####################################
from simplegraphics import *
from random import randint

def pickColor():
    num = randint(1,4)
    if num == 1:
        return "red"
    elif num == 2:
        return "orange"
    elif num == 3:
        return "darkgreen"
    else:
        return "blue"

def paint(grid, numRows, numCols, points):
    #cover up the old picture
    set_color("white")
    draw_filled_rect(0, 0, numCols*30+40, numRows*30+70)
    set_color("black")
    draw_string("Points " + str(points), numCols*15+20, 20, 12)
    for y in range(1, numRows+1):
        for x in range(1, numCols+1):
            set_color(grid[y][x])
            draw_filled_circle(x*30+5, y*30+35, 13)

def main():
    print("Welcome to Gumdrop Gatherer!!")
    winScore = int(input("First, what score should win the game? "))
    numRows = int(input("Rows (2-15): "))
    numCols = int(input("Columns (2-15): "))

    #there is a wall around the outside so I dont go out of range
    grid = []
    for y in range(numRows+2):
        grid.append(["wall"]*(numCols+2))
    for y in range(1, numRows+1):
        for x in range(1, numCols+1):
            grid[y][x] = pickColor()

    open_canvas(numCols*30+40, numRows*30+70)
    points = 0
    paint(grid, numRows, numCols, points)
    playing = True
    while playing == True:
        wait_for_click()
        clickX = (int(get_last_click_x())+10)//30
        clickY = (int(get_last_click_y())-20)//30
        if clickX >= 1 and clickX <= numCols and clickY >= 1 and clickY <= numRows:
            color = grid[clickY][clickX]
            grid[clickY][clickX] = "X"
            count = 1
            before = 0
            #keep spreading the X
            while count != before:
                before = count
                for y in range(1, numRows+1):
                    for x in range(1, numCols+1):
                        if grid[y][x] == color:
                            if grid[y-1][x]=="X" or grid[y+1][x]=="X" or grid[y][x-1]=="X" or grid[y][x+1]=="X":
                                grid[y][x] = "X"
                                count = count + 1
            if count == 1:
                grid[clickY][clickX] = color
            else:
                #falling
                for y in range(1, numRows+1):
                    for x in range(1, numCols+1):
                        if grid[y][x] == "X":
                            for up in range(y, 1, -1):
                                grid[up][x] = grid[up-1][x]
                            grid[1][x] = pickColor()
                if count <= 4:
                    points = points + count*10
                elif count <= 9:
                    points = points + count*50
                else:
                    points = points + count*100
                paint(grid, numRows, numCols, points)
        if points >= winScore:
            playing = False
    print("GAME OVER. You got", points, "points.")
    close_canvas()

main()

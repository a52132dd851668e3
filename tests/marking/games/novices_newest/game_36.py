# Gumdrop Gatherer
# Asks for a board size and a score, then lets the user gather gumdrops.
# Everything for one turn happens in the while loop in main.

from simplegraphics import *
import random

def gumdrop(x, y, number):
    if number == 0:
        set_color("red")
    if number == 1:
        set_color("yellow")
    if number == 2:
        set_color("green")
    if number == 3:
        set_color("blue")
    draw_filled_circle(x * 40 + 20, y * 40 + 60, 18)
    set_color("black")
    draw_circle(x * 40 + 20, y * 40 + 60, 18)

def screen(game, width, height, score):
    clear_canvas()
    for x in range(width):
        for y in range(height):
            gumdrop(x, y, game[x][y])
    draw_string("SCORE " + str(score), width * 20, 20, 14)

def mark(game, marked, x, y, number):
    if x >= 0 and x < len(game) and y >= 0 and y < len(game[0]):
        if marked[x][y] == False and game[x][y] == number:
            marked[x][y] = True
            mark(game, marked, x + 1, y, number)
            mark(game, marked, x - 1, y, number)
            mark(game, marked, x, y + 1, number)
            mark(game, marked, x, y - 1, number)

def main():
    height = int(input("How many rows should the board have? "))
    width = int(input("How many columns should the board have? "))
    need = int(input("How many points should the game go to? "))
    game = []
    for x in range(width):
        game.append([])
        for y in range(height):
            game[x].append(random.randint(0, 3))
    open_canvas(width * 40, height * 40 + 40)
    score = 0
    screen(game, width, height, score)
    over = False
    while not over:
        wait_for_click()
        cx = int(get_last_click_x() // 40)
        cy = int(get_last_click_y() // 40) - 1
        if cy >= 0 and cy < height and cx < width:
            # find the group
            marked = []
            for x in range(width):
                marked.append([False] * height)
            mark(game, marked, cx, cy, game[cx][cy])
            total = 0
            for x in range(width):
                total = total + marked[x].count(True)
            if total == 1:
                print("That one has no match.")
            else:
                # take them out and put new ones at the top
                for x in range(width):
                    for y in range(height):
                        if marked[x][y]:
                            game[x].pop(y)
                            game[x].insert(0, random.randint(0, 3))
                # points
                if total <= 4:
                    score = score + total * 10
                elif total <= 9:
                    score = score + total * 50
                else:
                    score = score + total * 100
                screen(game, width, height, score)
                if score >= need:
                    over = True
    print("GAME OVER. Final score:", score)
    close_canvas_after_click()

main()

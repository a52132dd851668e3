"""
CANDY SHOP DELUXE by Priya Raman
Program 8. Extras: title screen, shiny candy, progress bar, confetti!!
"""
import random
import time

from simplegraphics import *

FLAVORS = [(235, 64, 90), (255, 190, 40), (60, 200, 120), (90, 140, 255)]
S, LEFT, TOP = 48, 60, 80

def candy(r, c, rgb):
    x, y = LEFT + c * S + S // 2, TOP + r * S + S // 2
    set_color_rgb(15, 5, 30)
    draw_filled_circle(x + 2, y + 3, 20)
    set_color_rgb(rgb[0], rgb[1], rgb[2])
    draw_filled_circle(x, y, 20)
    set_color("white")
    draw_filled_circle(x - 8, y - 8, 4)

def hud(width, score, goal):
    set_color_rgb(50, 20, 80)
    draw_filled_rect(0, 0, width, TOP - 5)
    set_color("pink")
    draw_string("SCORE {:,}".format(score), width / 2, 22, 16)
    draw_rect(20, 45, width - 40, 14)
    if score > 0:
        draw_filled_rect(20, 45, max(1, (width - 40) * min(1, score / goal)), 14)

def blob(grid, r, c, found):
    found.add((r, c))
    for spot in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        if spot not in found and grid.get(spot) == grid[r, c]:
            blob(grid, spot[0], spot[1], found)
    return found

def tumble(grid, gone, rows):
    for c in {spot[1] for spot in gone}:
        left = [grid[r, c] for r in range(rows) if (r, c) not in gone]
        left = random.choices(FLAVORS, k=rows - len(left)) + left
        for r in range(rows):
            grid[r, c] = left[r]
            candy(r, c, left[r])

def confetti(width, height):
    for i in range(25):
        set_color_rgb(*random.choice(FLAVORS))
        draw_filled_circle(random.randrange(width), random.randrange(height), 4)
    set_color("white")
    draw_string("SWEET!", width / 2, height / 2, 36)

def main():
    print("*** CANDY SHOP DELUXE ***")
    print("2-4 candies: 10 points each | 5-9: 50 each | 10+: 100 each")
    name = input("What's your name, sweet tooth? ")
    rows = int(input("Okay " + name + ", how tall should the board be? "))
    cols = int(input("And how wide? "))
    goal = int(input("How many points to win (try 1000)? "))
    width, height = cols * S + 2 * LEFT, rows * S + TOP + 30
    open_canvas(width, height)
    set_background_color_rgb(50, 20, 80)
    set_color("pink")
    draw_string("CANDY SHOP", width / 2, height / 2 - 20, 22)
    draw_string("click anywhere to start", width / 2, height / 2 + 20, 12)
    wait_for_click()
    clear_canvas()
    grid = {(r, c): random.choice(FLAVORS) for r in range(rows) for c in range(cols)}
    for r, c in grid:
        candy(r, c, grid[r, c])
    score = 0
    hud(width, score, goal)
    while score < goal:
        wait_for_click()
        spot = (int((get_last_click_y() - TOP) // S), int((get_last_click_x() - LEFT) // S))
        if spot in grid:
            gone = blob(grid, spot[0], spot[1], set())
            if len(gone) >= 2:
                for r, c in gone:
                    candy(r, c, (255, 255, 255))
                time.sleep(0.2)
                score += len(gone) * (100 if len(gone) >= 10 else 50 if len(gone) >= 5 else 10)
                tumble(grid, gone, rows)
                hud(width, score, goal)
    confetti(width, height)
    print("Way to go,", name + "!")
    close_canvas_after_click()

main()

# Devon Price
# Program 8
# Follows the steps from the handout: negate the region, show it white,
# zero it, drop, refill. Game also stops if there are no moves left.
import random
import time

from simplegraphics import *


def draw(m):
    clear_canvas()
    for r in range(len(m)):
        for c in range(len(m[r])):
            if m[r][c] < 0:
                set_color("white")
            elif m[r][c] == 0:
                set_color("gray")
            elif m[r][c] == 1:
                set_color("red")
            elif m[r][c] == 2:
                set_color("blue")
            elif m[r][c] == 3:
                set_color("green")
            else:
                set_color("yellow")
            draw_filled_circle(30 + 40 * c, 30 + 40 * r, 18)

def touching(m, r, c, value):
    if r > 0 and m[r - 1][c] == value:
        return True
    if r < len(m) - 1 and m[r + 1][c] == value:
        return True
    if c > 0 and m[r][c - 1] == value:
        return True
    if c < len(m[0]) - 1 and m[r][c + 1] == value:
        return True
    return False

def spread_once(m):
    changed = 0
    for r in range(len(m)):
        for c in range(len(m[0])):
            if m[r][c] > 0 and touching(m, r, c, -m[r][c]):
                m[r][c] = -m[r][c]
                changed += 1
    return changed

def any_moves(m):
    for r in range(len(m)):
        for c in range(len(m[0])):
            if touching(m, r, c, m[r][c]):
                return True
    return False

def remove(m):
    count = 0
    for r in range(len(m)):
        for c in range(len(m[0])):
            if m[r][c] < 0:
                m[r][c] = 0
                count += 1
    return count

def drop(m):
    for c in range(len(m[0])):
        for repeat in range(len(m)):
            for r in range(len(m) - 1):
                if m[r + 1][c] == 0:
                    m[r + 1][c] = m[r][c]
                    m[r][c] = 0

def refill(m):
    for r in range(len(m)):
        for c in range(len(m[0])):
            if m[r][c] == 0:
                m[r][c] = random.randrange(1, 5)

def main():
    numrows = eval(input("How many gumdrops down? "))
    numcols = eval(input("How many gumdrops across? "))
    maxscore = eval(input("What should we play to? "))
    m = [[random.randrange(1, 5) for c in range(numcols)] for r in range(numrows)]
    open_canvas(numcols * 40 + 20, numrows * 40 + 20)
    set_background_color("gray")
    draw(m)
    score = 0
    while score < maxscore and any_moves(m):
        print("Current score:", score)
        wait_for_click()
        r = int((get_last_click_y() - 10) // 40)
        c = int((get_last_click_x() - 10) // 40)
        if 0 <= r < numrows and 0 <= c < numcols and touching(m, r, c, m[r][c]):
            m[r][c] = -m[r][c]
            while spread_once(m) > 0:
                pass
            draw(m)
            time.sleep(.25)
            count = remove(m)
            drop(m)
            draw(m)
            time.sleep(.25)
            refill(m)
            draw(m)
            if count >= 10:
                score = score + 100 * count
            elif count >= 5:
                score = score + 50 * count
            else:
                score = score + 10 * count
    if score >= maxscore:
        print("Winner! Final score:", score)
    else:
        print("No moves left. Final score:", score)
    close_canvas_after_click()

main()

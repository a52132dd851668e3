# Gumdrop Gatherer
# The gumdrops shrink if you ask for a lot of them.

from simplegraphics import *
import random

TOP = 50

def make_window(cols):
    open_canvas(800, 600)
    set_background_color("light yellow")
    size = 800 // cols
    if size > 55:
        size = 55
    return size

def any_flavor():
    flavors = ["red", "dark orange", "blue", "dark green"]
    return flavors[random.randrange(len(flavors))]

def draw_game(stacks, size, score):
    clear_canvas()
    set_color("black")
    draw_string("Your score: " + str(score), 400, 25, 20)
    for x in range(len(stacks)):
        for y in range(len(stacks[x])):
            set_color(stacks[x][y])
            draw_filled_circle(x*size + size/2, TOP + y*size + size/2, size/2 - 3)

def touching(stacks, x, y):
    done = []
    waiting = [(x, y)]
    while len(waiting) > 0:
        a, b = waiting.pop(0)
        if a < 0 or b < 0 or a >= len(stacks) or b >= len(stacks[0]):
            continue
        if (a, b) in done or stacks[a][b] != stacks[x][y]:
            continue
        done.append((a, b))
        waiting.extend([(a-1, b), (a+1, b), (a, b-1), (a, b+1)])
    return done

def main():
    rows = int(input("Rows (2-15): "))
    cols = int(input("Columns (2-15): "))
    finish = int(input("Score to finish at: "))
    size = make_window(cols)
    stacks = [[any_flavor() for y in range(rows)] for x in range(cols)]
    score = 0
    draw_game(stacks, size, score)
    while score < finish:
        wait_for_click()
        done = touching(stacks, int(get_last_click_x() // size), int((get_last_click_y() - TOP) // size))
        if len(done) >= 2:
            for a, b in sorted(done):
                stacks[a].pop(b)
                stacks[a].insert(0, any_flavor())
            if len(done) <= 4:
                score += len(done) * 10
            elif len(done) <= 9:
                score += len(done) * 50
            else:
                score += len(done) * 100
            draw_game(stacks, size, score)
    set_color("black")
    draw_string("Finished!", 400, 300, 48)
    close_canvas_after_click()

main()

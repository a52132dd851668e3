# Gumdrop Gatherer
# Every column is a string of letters, first letter = the bottom gumdrop.
# (got the idea from the DNA lab.) When you take letters out of a string the
# rest scoot over by themselves so that is my gravity.

from simplegraphics import *
import random

def color_of(letter):
    if letter == "C":
        return "red"      #cherry
    elif letter == "L":
        return "green"    #lime
    elif letter == "G":
        return "purple"   #grape
    else:
        return "orange"

def grow(strand, tall):
    while len(strand) < tall:
        strand = strand + random.choice("CLGO")
    return strand

def mark(tubes, t, h, letter):
    if t < 0 or t > len(tubes) - 1:
        return
    if h < 0 or h > len(tubes[t]) - 1:
        return
    if tubes[t][h] == letter:
        tubes[t] = tubes[t][:h] + "*" + tubes[t][h+1:]
        mark(tubes, t - 1, h, letter)
        mark(tubes, t + 1, h, letter)
        mark(tubes, t, h - 1, letter)
        mark(tubes, t, h + 1, letter)

def display(tubes, tall):
    clear_canvas()
    for t in range(len(tubes)):
        set_color("gray")
        draw_line(t * 42, 0, t * 42, tall * 42)
        h = 0
        for letter in tubes[t]:
            set_color(color_of(letter))
            draw_filled_circle(t * 42 + 21, tall * 42 - h * 42 - 21, 18)
            h += 1

def main():
    tall = int(input("How tall is the board (rows)? "))
    wide = int(input("How wide is the board (columns)? "))
    finish = int(input("Points needed to finish? "))
    tubes = []
    for t in range(wide):
        tubes.append(grow("", tall))
    open_canvas(wide * 42, tall * 42)
    display(tubes, tall)
    history = []
    while sum(history) < finish:
        wait_for_click()
        t = int(get_last_click_x() // 42)
        h = tall - 1 - int(get_last_click_y() // 42)
        if t >= wide or h < 0:
            continue
        trial = tubes[:]
        mark(trial, t, h, tubes[t][h])
        stars = "".join(trial).count("*")
        if stars < 2:
            print("That one is all alone, try another")
        else:
            for t in range(wide):
                tubes[t] = grow(trial[t].replace("*", ""), tall)
            if stars in [2, 3, 4]:
                history.append(10 * stars)
            elif stars in [5, 6, 7, 8, 9]:
                history.append(50 * stars)
            else:
                history.append(100 * stars)
            display(tubes, tall)
            print("Score:", sum(history))
    print("You did it! It took", len(history), "moves.")
    close_canvas()

main()

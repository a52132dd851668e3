# Student 17
# Gumdrop Gatherer
# I used a dictionary where the key is (column, row). If it's not in the
# dictionary there is no gumdrop there.

import random

import simplegraphics as sg


def top_up(drops, w, h):
    for x in range(w):
        for y in range(h):
            if (x, y) not in drops:
                drops[(x, y)] = random.choice(["red", "blue", "green", "violet"])

def connected(drops, place):
    done = []
    waiting = [place]
    while len(waiting) > 0:
        here = waiting[0]
        del waiting[0]
        if drops.get(here) == drops[place] and here not in done:
            done.append(here)
            x, y = here
            waiting.extend([(x+1, y), (x-1, y), (x, y+1), (x, y-1)])
    return done

def fall(drops, h):
    for i in range(h):
        for (x, y) in list(drops):
            if y < h - 1 and (x, y+1) not in drops:
                drops[(x, y+1)] = drops.pop((x, y))

def worth(n):
    table = [0, 0, 20, 30, 40, 250, 300, 350, 400, 450]
    if n < len(table):
        return table[n]
    return n * 100

def test():
    print(worth(2), worth(5), worth(12))

def redraw(drops):
    sg.clear_canvas()
    for key in drops:
        sg.set_color(drops[key])
        sg.draw_filled_circle(key[0]*45 + 32, key[1]*45 + 32, 20)

def main():
    #test()
    need = int(input("First, how many points should the game go to? "))
    w = int(input("Ok. How many gumdrops across? "))
    h = int(input("And how many gumdrops down? "))
    sg.open_canvas(w*45 + 20, h*45 + 20)
    drops = {}
    top_up(drops, w, h)
    redraw(drops)
    have = 0
    turns = 0
    while have < need:
        sg.wait_for_click()
        place = (int((sg.get_last_click_x() - 10) // 45), int((sg.get_last_click_y() - 10) // 45))
        if place in drops:
            bunch = connected(drops, place)
            if len(bunch) == 1:
                print("That one is all by itself!")
            else:
                for b in bunch:
                    del drops[b]
                fall(drops, h)
                top_up(drops, w, h)
                redraw(drops)
                turns += 1
                have += worth(len(bunch))
                print("Turn %d: +%d, you have %d of %d" % (turns, worth(len(bunch)), have, need))
    print("Finished in", turns, "turns. Click the window to close it.")
    sg.close_canvas_after_click()

main()

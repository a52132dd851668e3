# ~*~ Gumdrop Gatherer ~*~
# by Student 18
# I made the gumdrops shiny and added a title screen!

from simplegraphics import *
import random

palette = ["", "medium purple", "salmon", "aquamarine", "orange"]

def title_screen(w, h):
    set_color("purple")
    draw_string("Gumdrop Gatherer", w / 2, h / 2 - 15, 14)
    draw_string("click to start", w / 2, h / 2 + 15, 10)
    wait_for_click()

def draw_gumdrop(x, y, kind):
    set_color(palette[kind])
    draw_filled_circle(x, y, 18)
    set_color("white")
    draw_filled_circle(x - 7, y - 7, 3)   # sparkle

def draw_everything(jar, sugar):
    clear_canvas()
    set_color("purple")
    draw_string("Points: " + str(sugar), 70, 20, 12)
    for down in range(len(jar)):
        for across in range(len(jar[0])):
            draw_gumdrop(across * 40 + 40, down * 40 + 60, jar[down][across])

def nibble(jar, down, across, kind):
    jar[down][across] = -1
    eaten = 1
    if down > 0 and jar[down - 1][across] == kind:
        eaten += nibble(jar, down - 1, across, kind)
    if across > 0 and jar[down][across - 1] == kind:
        eaten += nibble(jar, down, across - 1, kind)
    if down < len(jar) - 1 and jar[down + 1][across] == kind:
        eaten += nibble(jar, down + 1, across, kind)
    if across < len(jar[0]) - 1 and jar[down][across + 1] == kind:
        eaten += nibble(jar, down, across + 1, kind)
    return eaten

def tumble(jar):
    holes = True
    while holes:
        holes = False
        for down in range(len(jar)):
            for across in range(len(jar[0])):
                if jar[down][across] == -1:
                    holes = True
                    if down == 0:
                        jar[down][across] = random.randint(1, 4)
                    else:
                        jar[down][across] = jar[down - 1][across]
                        jar[down - 1][across] = -1

# def rainbow():
#     for c in palette:
#         set_background_color(c)

def main():
    name = input("Hi! What's your name? ")
    tall = int(input("Okay " + name + ", how many rows of candy? "))
    wide = int(input("And how many columns? "))
    wish = int(input("How many points are you wishing for? "))
    open_canvas(wide * 40 + 40, tall * 40 + 60)
    set_background_color("lavender")
    title_screen(wide * 40 + 40, tall * 40 + 60)
    jar = [[-1] * wide for each in range(tall)]
    tumble(jar)
    sugar = 0
    draw_everything(jar, sugar)
    while sugar < wish:
        wait_for_click()
        across = int((get_last_click_x() - 20) // 40)
        down = int((get_last_click_y() - 40) // 40)
        if across >= 0 and across < wide and down >= 0 and down < tall:
            kind = jar[down][across]
            eaten = nibble(jar, down, across, kind)
            if eaten == 1:
                jar[down][across] = kind    # put it back!
            else:
                if eaten < 5:
                    sugar += eaten * 10
                elif eaten < 10:
                    sugar += eaten * 50
                else:
                    sugar += eaten * 100
                tumble(jar)
                draw_everything(jar, sugar)
    clear_canvas()
    set_color("purple")
    draw_string("Way to go " + name + "!", wide * 20 + 20, tall * 20, 14)
    close_canvas_after_click()

main()

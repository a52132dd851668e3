# Gumdrop game
# Click a gumdrop next to one of the same color. First to 1000 wins!

import simplegraphics as sg
import random

def random_color():
    options = ["red", "yellow", "green", "blue", "violet"]
    return options[random.randrange(5)]

def draw_one(row, col, color):
    sg.set_color("white")
    sg.draw_filled_rect(col*45, row*45, 45, 45)
    sg.set_color(color)
    sg.draw_filled_circle(col*45 + 22.5, row*45 + 22.5, 20)

def connected(drops, start):
    result = {start}
    size = 0
    while size != len(result):
        size = len(result)
        for (row, col) in list(result):
            for other in [(row, col+1), (row, col-1), (row+1, col), (row-1, col)]:
                if drops.get(other) == drops[start]:
                    result.add(other)
    return result

def calc(number):
    if number >= 10:
        earned = number * 100
    elif number >= 5:
        earned = number * 50
    else:
        earned = number * 10
    return earned

def main():
    rows = int(input("Please enter the number of rows: "))
    cols = int(input("Please enter the number of columns: "))
    sg.open_canvas(cols*45, rows*45)

    # put the gumdrops on
    drops = {}
    for row in range(rows):
        for col in range(cols):
            drops[(row, col)] = random_color()
            draw_one(row, col, drops[(row, col)])

    score = 0
    while score < 1000:
        sg.wait_for_click()
        spot = (int(sg.get_last_click_y() / 45), int(sg.get_last_click_x() / 45))
        if spot in drops:
            bunch = connected(drops, spot)
            if len(bunch) > 1:
                # new gumdrops
                for place in bunch:
                    drops[place] = random_color()
                    draw_one(place[0], place[1], drops[place])
                score += calc(len(bunch))
                print("Score:", score)
            else:
                print("No match there")

    print("You win")
    sg.close_canvas()

main()

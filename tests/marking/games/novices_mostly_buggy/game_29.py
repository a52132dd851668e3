# Student 29
# Gumdrop Gatherer
# Row 0 is the BOTTOM in mine, like a graph in math. Each pile is a column.
# You have to click inside the actual circle.

import random
import sys

from simplegraphics import *


def center(p, h, tall):
    return 25 + p * 50, tall * 50 - 25 - h * 50

def draw(piles, tall, score, goal):
    clear_canvas()
    for p in range(len(piles)):
        for h in range(len(piles[p])):
            x, y = center(p, h, tall)
            set_color(piles[p][h])
            draw_filled_circle(x, y, 23)
    # progress bar
    set_color("black")
    draw_rect(5, tall * 50 + 5, len(piles) * 50 - 10, 12)
    if score > 0:
        draw_filled_rect(5, tall * 50 + 5, (len(piles) * 50 - 10) * min(score / goal, 1), 12)
    draw_string(str(score) + " out of " + str(goal), len(piles) * 25, tall * 50 + 33, 11)

def which(piles, tall):
    wait_for_click()
    for p in range(len(piles)):
        for h in range(tall):
            x, y = center(p, h, tall)
            if ((x - get_last_click_x()) ** 2 + (y - get_last_click_y()) ** 2) ** 0.5 <= 23:
                return [p, h]
    return "missed"

def chain(piles, first):
    links = [first]
    for p, h in links:
        for p2 in range(len(piles)):
            for h2 in range(len(piles[p2])):
                if abs(p - p2) + abs(h - h2) == 1 and piles[p2][h2] == piles[p][h]:
                    if links.count([p2, h2]) == 0:
                        links.append([p2, h2])
    return links

def restock(piles, tall):
    for pile in piles:
        for i in range(tall - len(pile)):
            pile.append(random.choice(["red", "green", "blue", "orange"]))

def main():
    name = input("What's your name? ")
    tall = int(input("Hi " + name + "! How many rows? "))
    wide = int(input("How many columns? "))
    goal = int(input("What score do you want to reach? "))
    piles = [[] for p in range(wide)]
    restock(piles, tall)
    open_canvas(wide * 50, tall * 50 + 45)
    score = 0
    draw(piles, tall, score, goal)
    while 1 == 1:
        first = which(piles, tall)
        if first != "missed":
            links = chain(piles, first)
            if len(links) > 1:
                links.sort()
                links.reverse()
                for p, h in links:
                    piles[p].pop(h)
                if len(links) > 9:
                    score = score + 100 * len(links)
                else:
                    if len(links) > 4:
                        score = score + 50 * len(links)
                    else:
                        score = score + 10 * len(links)
                restock(piles, tall)
                draw(piles, tall, score, goal)
        if score >= goal:
            print("Nice one,", name)
            close_canvas()
            sys.exit()

main()

# Project: Gumdrop Gatherer
# The gumdrops get dealt out of a shuffled bag like cards

from simplegraphics import *
import random

SIZE = 42

def make_bag():
    bag = []
    for flavor in ["red", "gold", "green", "purple"]:
        bag = bag + [flavor] * 80
    random.shuffle(bag)
    return bag

def restock(table, bag, height):
    for pile in table:
        while len(pile) < height and len(bag) > 0:
            pile.append(bag.pop())

def matches(table, p, h, flavor, hand):
    if p in range(len(table)) and h in range(len(table[p])):
        if table[p][h] == flavor and (p, h) not in hand:
            hand.append((p, h))
            matches(table, p + 1, h, flavor, hand)
            matches(table, p - 1, h, flavor, hand)
            matches(table, p, h + 1, flavor, hand)
            matches(table, p, h - 1, flavor, hand)

def worth(hand):
    each = 10
    if len(hand) > 4:
        each = 50
    if len(hand) > 9:
        each = 100
    return each * len(hand)

def display(table, height):
    clear_canvas()
    for p in range(len(table)):
        for h in range(len(table[p])):
            set_color(table[p][h])
            draw_filled_circle(p*SIZE + 21, (height-h)*SIZE - 21, 19)

def play():
    height = int(input("Enter the number of rows: "))
    width = int(input("Enter the number of columns: "))
    target = int(input("Enter the score to play to: "))
    bag = make_bag()
    table = []
    for p in range(width):
        table.append([bag.pop() for h in range(height)])
    open_canvas(width*SIZE, height*SIZE)
    points = 0
    while points < target:
        display(table, height)
        wait_for_click()
        p = int(get_last_click_x()) // SIZE
        h = height - 1 - int(get_last_click_y()) // SIZE
        if p in range(width) and h in range(len(table[p])):
            hand = []
            matches(table, p, h, table[p][h], hand)
            if len(hand) >= 2:
                for (a, b) in sorted(hand, reverse=True):
                    del table[a][b]
                restock(table, bag, height)
                points += worth(hand)
                print("Points:", points)
    display(table, height)
    print("Congratulations!")
    close_canvas_after_click()

play()

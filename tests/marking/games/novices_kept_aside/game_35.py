# Gumdrop Gatherer, deluxe edition
# EXTRA: there is a HINT button on the right. It tells you in the shell where
# the biggest group is. Also if there are no moves you get a new board for free.

from simplegraphics import *
import random
import math

GAP = 48
RADIUS = 22
PANEL = 120

def new_drop(col, row):
    return {"col": col, "row": row, "color": random.choice(["salmon", "darkcyan", "gold", "slateblue"])}

def center(d):
    return 30 + d["col"] * GAP, 30 + d["row"] * GAP

def touching(a, b):
    return abs(a["col"] - b["col"]) + abs(a["row"] - b["row"]) == 1

def family(drops, first):
    others = [d for d in drops if d["color"] == first["color"] and d is not first]
    members = [first]
    i = 0
    while i < len(members):
        for d in others[:]:
            if touching(d, members[i]):
                others.remove(d)
                members.append(d)
        i += 1
    return members

def any_moves(drops):
    for a in drops:
        for b in drops:
            if a["color"] == b["color"] and touching(a, b):
                return True
    return False

def deal(rows, cols):
    for attempt in range(100):
        drops = [new_drop(c, r) for r in range(rows) for c in range(cols)]
        if any_moves(drops):
            break
    return drops

def harvest(drops, members):
    for m in members:
        drops.remove(m)
    # a gumdrop falls once for each one that was taken from under it
    for d in drops:
        d["row"] += len([m for m in members if m["col"] == d["col"] and m["row"] > d["row"]])
    used = []
    for m in members:
        drops.append(new_drop(m["col"], used.count(m["col"])))
        used.append(m["col"])

def scene(drops, edge, score, goal):
    clear_canvas()
    for d in drops:
        x, y = center(d)
        set_color(d["color"])
        draw_filled_circle(x, y, RADIUS)
    set_color("black")
    draw_string("Score: " + str(score), edge + 60, 25, 13)
    draw_string("Goal: " + str(goal), edge + 60, 50, 13)
    draw_rect(edge + 20, 70, 80, 30)
    draw_string("HINT", edge + 60, 85, 13)

def main():
    cols = int(input("Columns (3-15 is best): "))
    rows = int(input("Rows (3-15 is best): "))
    goal = int(input("Goal score: "))
    edge = cols * GAP + 12
    open_canvas(edge + PANEL, max(rows * GAP + 12, 120))
    drops = deal(rows, cols)
    score = 0
    scene(drops, edge, score, goal)

    while score < goal:
        wait_for_click()
        mx, my = get_last_click_x(), get_last_click_y()
        if edge + 20 <= mx <= edge + 100 and 70 <= my <= 100:
            best = max(drops, key=lambda d: len(family(drops, d)))
            print("Psst... try row", best["row"] + 1, "column", best["col"] + 1)
        members = []
        for d in drops:
            x, y = center(d)
            if math.sqrt((x - mx)**2 + (y - my)**2) <= RADIUS:
                members = family(drops, d)
        if len(members) >= 2:
            n = len(members)
            score += n * [10, 50, 100][min(n // 5, 2)]
            harvest(drops, members)
            if score < goal and not any_moves(drops):
                print("No moves left, here is a new board")
                drops = deal(rows, cols)
            scene(drops, edge, score, goal)

    clear_canvas()
    set_color("deeppink")
    draw_string("You win with " + str(score) + " points!", (edge + PANEL) / 2, 60, 16)
    close_canvas_after_click()

main()

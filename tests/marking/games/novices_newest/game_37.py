# Gumdrop Gatherer game
# Match colors to gather gumdrops. The state of the game is in a dictionary.

import random
import simplegraphics as sg

OPTIONS = ["hotpink", "orange", "limegreen", "dodgerblue"]

def new_game():
    state = {}
    state["rows"] = int(input("Rows (try 8): "))
    state["cols"] = int(input("Columns (try 8): "))
    state["goal"] = int(input("Goal score (try 1000): "))
    state["score"] = 0
    state["grid"] = []
    for r in range(state["rows"]):
        state["grid"].append(random.choices(OPTIONS, k=state["cols"]))
    return state

def draw(state):
    sg.clear_canvas()
    for r in range(state["rows"]):
        for c in range(state["cols"]):
            sg.set_color(state["grid"][r][c])
            sg.draw_filled_circle(c * 40 + 20, r * 40 + 20, 18)
    sg.set_color("black")
    sg.draw_string("Score: " + str(state["score"]), 60, state["rows"] * 40 + 20, 14)

def look(grid, r, c, color, group):
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):
        return
    if grid[r][c] == color and (r, c) not in group:
        group.append((r, c))
        for change in (-1, 1):
            look(grid, r + change, c, color, group)
            look(grid, r, c + change, color, group)

def shift(grid, group):
    for r, c in sorted(group):
        for above in range(r, 0, -1):
            grid[above][c] = grid[above - 1][c]
        grid[0][c] = random.choice(OPTIONS)

def points(n):
    if n in range(2, 5):
        return 10 * n
    if n in range(5, 10):
        return 50 * n
    return 100 * n

def take_turn(state):
    sg.wait_for_click()
    r = int(sg.get_last_click_y() / 40)
    c = int(sg.get_last_click_x() / 40)
    if r >= state["rows"] or c >= state["cols"]:
        return 0
    group = []
    look(state["grid"], r, c, state["grid"][r][c], group)
    if len(group) < 2:
        return 0
    shift(state["grid"], group)
    state["score"] += points(len(group))
    draw(state)
    return points(len(group))

def main():
    state = new_game()
    sg.open_canvas(state["cols"] * 40, state["rows"] * 40 + 40)
    draw(state)
    result = 0
    while result < state["goal"]:
        result = take_turn(state)
    print("You did it! Final score:", state["score"])
    sg.close_canvas_after_click()

main()

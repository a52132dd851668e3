# Title: Gumdrop Gatherer
# Purpose: match gumdrops and earn points until the game is over
# Sources: class notes, tutoring center

from simplegraphics import *
import random

choices = ["brown", "orange", "skyblue", "green"]

def ask():
    r = int(input("Enter rows: "))
    c = int(input("Enter columns: "))
    s = int(input("Enter the score to play to: "))
    return [r, c, s]

def refill(table):
    for i in range(len(table)):
        for j in range(len(table[i])):
            if table[i][j] == "x":
                table[i][j] = choices[random.randint(0, 3)]

def update_screen(table, score):
    clear_canvas()
    set_color("black")
    draw_string("Score: " + str(score), 55, 15, 12)
    for i in range(len(table)):
        for j in range(len(table[i])):
            set_color(table[i][j])
            draw_filled_circle(18 + 36 * j, 48 + 36 * i, 16)

def is_color(table, i, j, color):
    return 0 <= i < len(table) and 0 <= j < len(table[0]) and table[i][j] == color

def erase(table, i, j, color):
    if not is_color(table, i, j, color):
        return 0
    table[i][j] = "x"
    up = erase(table, i - 1, j, color)
    down = erase(table, i + 1, j, color)
    left = erase(table, i, j - 1, color)
    right = erase(table, i, j + 1, color)
    return 1 + up + down + left + right

def sink(table):
    for j in range(len(table[0])):
        for i in range(len(table) - 1, 0, -1):
            k = i
            while k > 0 and table[k][j] == "x":
                k = k - 1
            table[i][j], table[k][j] = table[k][j], table[i][j]

# keeps waiting until they click something that works
def one_move(table):
    while True:
        wait_for_click()
        i = int((get_last_click_y() - 30) // 36)
        j = int(get_last_click_x() // 36)
        if 0 <= i < len(table) and j < len(table[0]):
            color = table[i][j]
            amount = erase(table, i, j, color)
            if amount > 1:
                return amount
            table[i][j] = color

def value(amount):
    if amount >= 10:
        v = 100
    elif amount >= 5:
        v = 50
    else:
        v = 10
    return v * amount

def run_game(table, target):
    score = 0
    update_screen(table, score)
    moves = (target + 19) // 20    # a pair is 20 points
    for move in range(moves):
        amount = one_move(table)
        score = score + value(amount)
        sink(table)
        refill(table)
        update_screen(table, score)
    print("Game over! Final score:", score)

def main():
    answers = ask()
    table = []
    for i in range(answers[0]):
        table.append(["x"] * answers[1])
    refill(table)
    open_canvas(36 * answers[1], 36 * answers[0] + 30)
    run_game(table, answers[2])
    close_canvas()

main()

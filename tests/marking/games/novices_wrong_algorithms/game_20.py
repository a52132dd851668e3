# Gumdrop Gatherer
# Computer Science I
# Asks for a board size and then you play until you get enough points

from simplegraphics import *
import random

COLORS = ("red", "blue", "yellow", "green")

def get_size():
    answer = input("Enter rows,columns (like 6,8): ")
    rows, columns = answer.split(",")
    return rows, columns

def get_target():
    return int(input("Enter the score to play to: "))

def generate(rows, columns):
    return [[random.choice(COLORS) for j in range(columns)] for i in range(rows)]

def display(game, score):
    clear_canvas()
    for i in range(len(game)):
        for j in range(len(game[i])):
            set_color(game[i][j])
            draw_filled_circle(25 + 40 * j, 25 + 40 * i, 19)
    set_color("black")
    draw_string("Score: " + str(score), 60, 40 * len(game) + 30, 14)

def chain(game, i, j, links):
    links.append((i, j))
    for (y, x) in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
        inside = y >= 0 and x >= 0 and y < len(game) and x < len(game[0])
        if inside and (y, x) not in links and game[y][x] == game[i][j]:
            chain(game, y, x, links)
    return links

def rebuild(game, links):
    for j in range(len(game[0])):
        stay = []
        for i in range(len(game)):
            if (i, j) not in links:
                stay.append(game[i][j])
        for i in range(len(game) - 1, -1, -1):
            if len(stay) > 0:
                game[i][j] = stay.pop()
            else:
                game[i][j] = random.choice(COLORS)

def check_win(score, target):
    if score >= target:
        return "True"
    else:
        return "False"

def main():
    rows, columns = get_size()
    target = get_target()
    game = generate(rows, columns)
    open_canvas(40 * columns + 10, 40 * rows + 50)
    score = 0
    display(game, score)
    while True:
        wait_for_click()
        i = int((get_last_click_y() - 5) // 40)
        j = int((get_last_click_x() - 5) // 40)
        if 0 <= i < rows and 0 <= j < columns:
            links = chain(game, i, j, [])
            if len(links) >= 10:
                score += 100 * len(links)
            elif len(links) >= 5:
                score += 50 * len(links)
            elif len(links) >= 2:
                score += 10 * len(links)
            if len(links) >= 2:
                rebuild(game, links)
                display(game, score)
        if check_win(score, target) == True:
            break
    print("You win!")
    close_canvas()

main()

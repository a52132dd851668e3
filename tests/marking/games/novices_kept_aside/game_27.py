'''
Gumdrop Gatherer
Lab section B
The player clicks gumdrops. Bigger groups are worth more points.
'''
from simplegraphics import *
import random

COLORS = ['firebrick', 'forestgreen', 'navy', 'goldenrod']
EMPTY = -1

# Asks the question and returns the answer as a number
def get_number(question):
    answer = input(question)
    while not answer.isdigit():
        answer = input('Numbers only please. ' + question)
    return int(answer)

# Draws everything
def draw_game(board, rows, cols, score):
    clear_canvas()
    for row in range(rows):
        for col in range(cols):
            set_color(COLORS[board[row][col]])
            draw_filled_circle(30 + col * 40, 30 + row * 40, 20)
    set_color('black')
    draw_string('Score: ' + str(score), 10 + cols * 20, rows * 40 + 35, 15)

# Returns the list of gumdrops that are attached to this one
def attached(board, rows, cols, row, col):
    todo = [(row, col)]
    done = []
    while todo != []:
        r, c = todo.pop()
        if r < 0 or r == rows or c < 0 or c == cols:
            continue
        if (r, c) in done or board[r][c] != board[row][col]:
            continue
        done.append((r, c))
        todo += [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]
    return done

# Makes one column fall
def drop_column(board, rows, col):
    holes = []
    for row in range(rows):
        if board[row][col] == EMPTY:
            holes.append(row)
    if len(holes) == 0:
        return
    first = holes[0]
    last = holes[-1]
    # move the stack down onto the bottom of the hole
    for k in range(first):
        board[last - k][col] = board[first - 1 - k][col]
        board[first - 1 - k][col] = EMPTY

# Puts new gumdrops in
def replace_empties(board, rows, cols):
    for row in range(rows):
        for col in range(cols):
            if board[row][col] == EMPTY:
                board[row][col] = random.randint(0, 3)

def calculate(count):
    if count <= 4:
        return count * 10
    if count <= 9:
        return count * 50
    return count * 100

def main():
    rows = get_number('How many rows would you like? ')
    cols = get_number('How many columns would you like? ')
    limit = get_number('What score would you like to play to? ')
    board = []
    for row in range(rows):
        board.append([EMPTY] * cols)
    replace_empties(board, rows, cols)
    open_canvas(cols * 40 + 20, rows * 40 + 55)
    score = 0
    game_over = False
    draw_game(board, rows, cols, score)
    while game_over == False:
        wait_for_click()
        row = int((get_last_click_y() - 10) // 40)
        col = int((get_last_click_x() - 10) // 40)
        group = attached(board, rows, cols, row, col) if (0 <= row < rows and 0 <= col < cols) else []
        if len(group) > 1:
            for r, c in group:
                board[r][c] = EMPTY
            for c in range(cols):
                drop_column(board, rows, c)
            replace_empties(board, rows, cols)
            score = score + calculate(len(group))
            draw_game(board, rows, cols, score)
        if score >= limit:
            game_over = True
    print('Congratulations, you reached', limit)
    close_canvas_after_click()

main()

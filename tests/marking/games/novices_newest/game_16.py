# Sweet Drop
# The player removes connected gumdrops until they have enough points.

from simplegraphics import *
import random

RADIUS = 20
game_over = False


def random_gumdrop():
    return random.choice([(230, 50, 50), (50, 180, 70), (60, 90, 230), (250, 170, 20)])


# Parameters: the board and the score
# Returns: nothing
def update_screen(board, score):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[r])):
            red, green, blue = board[r][c]
            set_color_rgb(red, green, blue)
            draw_filled_circle(RADIUS * (2 * c + 1), RADIUS * (2 * r + 1), RADIUS - 1)
    set_color("black")
    draw_string("Points: " + str(score), 55, len(board) * 2 * RADIUS + 15, 12)


# Parameters: the board, a position, and the positions found so far
# Returns: list of positions in the region
def get_region(board, r, c, so_far):
    so_far = so_far + [(r, c)]
    for nr, nc in [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)]:
        if nr > -1 and nc > -1 and nr < len(board) and nc < len(board[0]):
            if board[nr][nc] == board[r][c] and not (nr, nc) in so_far:
                so_far = get_region(board, nr, nc, so_far)
    return so_far


# Parameters: the board and a region
# Returns: nothing
def remove_region(board, region):
    for r, c in sorted(region):
        while r > 0:
            board[r][c] = board[r - 1][c]
            r -= 1
        board[0][c] = random_gumdrop()


# Parameters: a region
# Returns: the points for it
def region_points(region):
    size = len(region)
    if size < 5:
        points = size * 10
    elif size < 10:
        points = size * 50
    else:
        points = size * 100
    return points


# Parameters: the score, the target and the game over flag
# Returns: nothing
def check_for_win(score, target, game_over):
    if score >= target:
        game_over = True
    else:
        game_over = False


def main():
    rows = int(input("Enter rows: "))
    cols = int(input("Enter columns: "))
    target = int(input("Enter the score you are playing to: "))
    board = []
    for r in range(rows):
        board.append([random_gumdrop() for c in range(cols)])
    score = 0
    open_canvas(cols * 2 * RADIUS, rows * 2 * RADIUS + 30)
    update_screen(board, score)
    while not game_over:
        wait_for_click()
        r = int(get_last_click_y()) // (2 * RADIUS)
        c = int(get_last_click_x()) // (2 * RADIUS)
        if r < rows and c < cols:
            region = get_region(board, r, c, [])
            if len(region) > 1:
                remove_region(board, region)
                score += region_points(region)
                update_screen(board, score)
        check_for_win(score, target, game_over)
    print("You win!")
    close_canvas()


main()

# gumdrop gatherer
# cs 101 homework 9
# click groups of candy to get points

from simplegraphics import *
import random

def new_board(rows, columns):
    shades = ["red", "green", "blue", "brown"]
    board = []
    for a in range(rows):
        board.append([])
        for b in range(columns):
            board[a].append(random.choice(shades))
    return board

def picture(board):
    clear_canvas()
    for a in range(len(board)):
        for b in range(len(board[a])):
            set_color(board[a][b])
            draw_filled_circle(b*30+15, a*30+15, 14)

def neighbors(board, a, b):
    answer = [(a, b)]
    for i, j in [(a-1, b), (a+1, b), (a, b-1), (a, b+1)]:
        if i > -1 and j > -1 and i < len(board) and j < len(board[0]):
            if board[i][j] == board[a][b]:
                answer = answer + neighbors(board, i, j)
    return answer

def sink(board):
    for b in range(len(board[0])):
        for a in range(len(board)-1, 0, -1):
            if board[a][b] == 0:
                for up in range(a-1, -1, -1):
                    if board[up][b] != 0:
                        board[a][b] = board[up][b]
                        board[up][b] = 0
                        break

def replace(board):
    for a in range(len(board)):
        for b in range(len(board[a])):
            if board[a][b] == 0:
                board[a][b] = random.choice(shades)

def main():
    rows = int(input("rows? "))
    columns = int(input("columns? "))
    high = int(input("score to win? "))
    open_canvas(columns*30, rows*30)
    board = new_board(rows, columns)
    picture(board)
    score = 0
    while score < high:
        wait_for_click()
        a = min(int(get_last_click_y()/30), rows-1)
        b = min(int(get_last_click_x()/30), columns-1)
        candies = neighbors(board, a, b)
        if len(candies) > 1:
            for i, j in candies:
                board[i][j] = 0
            if len(candies) > 9:
                score = score + 100*len(candies)
            elif len(candies) > 4:
                score = score + 50*len(candies)
            else:
                score = score + 10*len(candies)
            sink(board)
            replace(board)
            picture(board)
            print("score:", score)
    print("good game")
    close_canvas()

main()

#########################################################
# GUMDROP GATHERER
# I learned MATLAB first so my rows and columns start at 1.
# There is a ring of 9s around the matrix for the walls.
#########################################################
from simplegraphics import *
import random

def zeros(m, n):
    Z = []
    for i in range(m):
        Z.append([0] * n)
    return Z

def plotdot(i, j, v):
    # cover up whatever was there
    set_color_rgb(235, 235, 220)
    draw_filled_rect(38 * j - 19, 38 * i - 19, 38, 38)
    if v == 1: set_color_rgb(220, 30, 60)
    if v == 2: set_color_rgb(30, 160, 70)
    if v == 3: set_color_rgb(40, 90, 220)
    if v == 4: set_color_rgb(245, 170, 0)
    draw_filled_circle(38 * j, 38 * i, 16)

def plotscore(total, m, n):
    set_color_rgb(255, 255, 255)
    draw_filled_rect(0, 38 * m + 22, 38 * (n + 1), 40)
    set_color_rgb(0, 0, 0)
    draw_string("SCORE " + str(total), 19 * (n + 1), 38 * m + 42, 14)

def main():
    m = int(input("m (number of rows) = "))
    n = int(input("n (number of columns) = "))
    stop = float(input("score to stop at = "))
    open_canvas(38 * (n + 1), 38 * m + 62)

    A = zeros(m + 2, n + 2)
    for i in range(m + 2):
        for j in range(n + 2):
            if i == 0 or j == 0 or i == m + 1 or j == n + 1:
                A[i][j] = 9
            else:
                A[i][j] = random.randint(1, 4)
                plotdot(i, j, A[i][j])
    total = 0
    plotscore(total, m, n)

    while total < stop:
        wait_for_click()
        I = round(get_last_click_y() / 38)
        J = round(get_last_click_x() / 38)
        if I >= 1 and I <= m and J >= 1 and J <= n:
            # STEP 1 grow the mask until it converges
            M = zeros(m + 2, n + 2)
            M[I][J] = 1
            N = 1
            Nold = 0
            while N != Nold:
                Nold = N
                for i in range(1, m + 1):
                    for j in range(1, n + 1):
                        touching = M[i-1][j] + M[i+1][j] + M[i][j-1] + M[i][j+1]
                        if M[i][j] == 0 and touching > 0 and A[i][j] == A[I][J]:
                            M[i][j] = 1
                            N = N + 1
            if N > 1:
                # STEP 2 shift down and put a new one on top
                for j in range(1, n + 1):
                    lowest = 0
                    for i in range(1, m + 1):
                        if M[i][j] == 1:
                            lowest = i
                            for k in range(i, 1, -1):
                                A[k][j] = A[k-1][j]
                            A[1][j] = random.randint(1, 4)
                    for i in range(1, lowest + 1):
                        plotdot(i, j, A[i][j])
                # STEP 3 score
                total = total + N * (10 + 40 * (N >= 5) + 50 * (N >= 10))
                plotscore(total, m, n)

    print("Target reached. Click the window to exit.")
    close_canvas_after_click()

main()

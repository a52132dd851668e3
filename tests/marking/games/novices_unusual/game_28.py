# Gumdrop Gatherer
# Engineering section
# Units: everything is in pixels, 1 cell = 40 px

from simplegraphics import *
import random

PX = 40
C = ["white", "red", "blue", "green"]

def drop_column(A, j):
    holes = [i for i in range(len(A)) if A[i][j] == 0]
    if len(holes) == 0:
        return
    dy = len(holes)
    bottom = max(holes)
    for i in range(bottom, -1, -1):
        if i - dy >= 0 and A[i - dy][j] != 0:
            A[i][j] = A[i - dy][j]
        else:
            A[i][j] = 0

def randomize(A):
    for i in range(len(A)):
        for j in range(len(A[0])):
            if A[i][j] == 0:
                A[i][j] = random.randint(1, 3)

def mask(A, i0, j0):
    S = [(i0, j0)]
    grew = True
    while grew:
        grew = False
        for i in range(len(A)):
            for j in range(len(A[0])):
                if A[i][j] == A[i0][j0] and (i, j) not in S:
                    if any(abs(i - p) + abs(j - q) == 1 for p, q in S):
                        S.append((i, j))
                        grew = True
    return S

def plot(A, total):
    clear_canvas()
    for i in range(len(A)):
        for j in range(len(A[0])):
            set_color(C[A[i][j]])
            draw_filled_circle((j + 0.5)*PX, (i + 0.5)*PX, 0.45*PX)
    set_color("black")
    draw_string("score = " + str(total), 60, (len(A) + 0.5)*PX, 12)

def main():
    m = int(input("m (rows): "))
    n = int(input("n (columns): "))
    limit = float(input("score limit: "))
    A = [[0]*n for i in range(m)]
    randomize(A)
    open_canvas(n*PX, (m + 1)*PX)
    total = 0
    plot(A, total)
    while total < limit:
        wait_for_click()
        i0, j0 = int(get_last_click_y()/PX), int(get_last_click_x()/PX)
        if i0 < m and j0 < n:
            S = mask(A, i0, j0)
            if len(S) > 1:
                for i, j in S:
                    A[i][j] = 0
                for j in range(n):
                    drop_column(A, j)
                randomize(A)
                k = 10
                if len(S) >= 5: k = 50
                if len(S) >= 10: k = 100
                total += k*len(S)
                plot(A, total)
    print("done")
    close_canvas()

main()

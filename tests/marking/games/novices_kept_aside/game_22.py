"""
Gumdrop Gatherer (CS 1, section 2)

I keep the whole board in ONE list, like reading a book. Square k is in
row k // cols and column k % cols. I checked in office hours that this is ok.
"""
import simplegraphics as sg
from random import randrange

PALETTE = ("firebrick", "gold", "seagreen", "royalblue")
D = 36      # size of a square
PAD = 18    # border


def adjacent(k, rows, cols):
    r, c = divmod(k, cols)
    A = set()
    if r > 0: A.add(k - cols)
    if r < rows - 1: A.add(k + cols)
    if c > 0: A.add(k - 1)
    if c < cols - 1: A.add(k + 1)
    return A


def component(B, k, rows, cols):
    """all the squares you can reach from k without changing color"""
    S = {k}
    edge = {k}
    while edge:
        nxt = set()
        for e in edge:
            nxt |= {a for a in adjacent(e, rows, cols) if B[a] == B[k]}
        edge = nxt - S
        S |= edge
    return S


def collapse(B, S, rows, cols):
    for c in range(cols):
        keep = [B[k] for k in range(c, rows * cols, cols) if k not in S]
        fresh = [randrange(4) for _ in range(rows - len(keep))]
        B[c::cols] = fresh + keep


def f(n):
    # points for n gumdrops
    return n * (100 if n > 9 else 50 if n > 4 else 10)


def render(B, rows, cols, s, T):
    sg.clear_canvas()
    for k, v in enumerate(B):
        r, c = divmod(k, cols)
        sg.set_color(PALETTE[v])
        sg.draw_filled_circle(PAD + D * (c + .5), PAD + D * (r + .5), D / 2 - 2)
    sg.set_color("black")
    sg.draw_string(f"{s} / {T}", PAD + D * cols / 2, 2 * PAD + D * rows, 13)


def main():
    size = input("Enter rows and columns with a space between (like 6 8): ").split()
    rows, cols = int(size[0]), int(size[1])
    T = int(input("Target score: "))
    B = [randrange(4) for _ in range(rows * cols)]
    s = 0
    sg.open_canvas(2 * PAD + D * cols, 3 * PAD + D * rows)
    render(B, rows, cols, s, T)
    while s < T:
        sg.wait_for_click()
        c = int((sg.get_last_click_x() - PAD) // D)
        r = int((sg.get_last_click_y() - PAD) // D)
        if not (0 <= r < rows and 0 <= c < cols):
            continue
        S = component(B, r * cols + c, rows, cols)
        if len(S) == 1:
            continue
        s += f(len(S))
        collapse(B, S, rows, cols)
        render(B, rows, cols, s, T)
    sg.close_canvas()
    print(f"Done! You finished with {s} points.")


if __name__ == "__main__":
    main()

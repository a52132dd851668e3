"""Gumdrop Gatherer.

Each column is a word, first letter at the bottom. A position is the
complex number column + height*i, so neighbours are z+1, z-1, z+i, z-i.
"""
import random
import simplegraphics as sg

PAINT = {"r": "red", "g": "forest green", "b": "royal blue", "o": "orange", "p": "purple"}
D = 36
EDGE = 24


def pad(word, n):
    while len(word) < n:
        word += random.choice("rgbop")
    return word


def component(words, z):
    letter = words[int(z.real)][int(z.imag)]
    same = {complex(a, b) for a, w in enumerate(words)
            for b, ch in enumerate(w) if ch == letter}
    old, new = set(), {z}
    while new != old:
        old = new
        new = old | ({p + d for p in old for d in (1, -1, 1j, -1j)} & same)
    return new


def without(words, gone):
    result = []
    for a, w in enumerate(words):
        rest = "".join(ch for b, ch in enumerate(w) if complex(a, b) not in gone)
        result.append(pad(rest, len(w)))
    return result


def render(words, m, total):
    sg.set_color("ivory")
    sg.draw_filled_rect(0, 0, len(words)*D + 2*EDGE, m*D + 2*EDGE)
    for a, w in enumerate(words):
        for b, ch in enumerate(w):
            sg.set_color(PAINT[ch])
            sg.draw_filled_circle(EDGE + D*(a + .5), EDGE + D*(m - b - .5), 15)
    sg.set_color("black")
    sg.draw_string("score = %d" % total, 60, 12, 11)


def main():
    need = int(input("Target score = "))
    n = int(input("Number of columns = "))
    m = int(input("Number of rows = "))
    words = [pad("", m) for _ in range(n)]
    sg.open_canvas(n*D + 2*EDGE, m*D + 2*EDGE)
    total = 0
    render(words, m, total)
    while total < need:
        sg.wait_for_click()
        a = (sg.get_last_click_x() - EDGE) // D
        b = m - 1 - (sg.get_last_click_y() - EDGE) // D
        if not (0 <= a < n and 0 <= b < m):
            continue
        gone = component(words, complex(a, b))
        k = len(gone)
        total += k * (10*(k >= 2) + 40*(k >= 5) + 50*(k >= 10))
        if k >= 2:
            words = without(words, gone)
            render(words, m, total)
    print("Target reached. QED")
    sg.close_canvas()


if __name__ == "__main__":
    main()

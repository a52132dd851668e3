# gumdrop gatherer
# most of the game is in main. you have to click inside a circle.
# points get printed in the shell

from simplegraphics import *
import random, math

def col():
    x = random.random()
    if x < .25: return "red"
    elif x < .5: return "blue"
    elif x < .75: return "green"
    else: return "orange"

def circles(L):
    set_color("white")
    draw_filled_rect(0, 0, len(L)*34+16, len(L[0])*34+16)
    for a in range(len(L)):
        for b in range(len(L[a])):
            set_color(L[a][b])
            draw_filled_circle(a*34+25, b*34+25, 16)

def hit(L):
    wait_for_click()
    for a in range(len(L)):
        for b in range(len(L[a])):
            d = math.sqrt((get_last_click_x()-(a*34+25))**2 + (get_last_click_y()-(b*34+25))**2)
            if d <= 16:
                return [a,b]
    return []

def main():
    across = int(input("how many columns across? "))
    down = int(input("how many rows down? "))
    stop = int(input("what score ends the game? "))
    L = []
    for a in range(across):
        L = L + [[]]
        for b in range(down):
            L[a] = L[a] + [col()]
    open_canvas(across*34+16, down*34+16)
    circles(L)
    s = 0
    playing = True
    while playing == True:
        h = hit(L)
        if h != []:
            same = [h]
            more = True
            # keep going over the board until nothing else gets added
            while more:
                more = False
                for a in range(across):
                    for b in range(down):
                        if L[a][b] == L[h[0]][h[1]] and [a,b] not in same:
                            if [a-1,b] in same or [a+1,b] in same or [a,b-1] in same or [a,b+1] in same:
                                same.append([a,b])
                                more = True
            if len(same) != 1:
                for a in range(across):
                    for b in range(down):
                        if [a,b] in same:
                            del L[a][b]
                            L[a].insert(0, col())
                s = s + 10*len(same)
                if len(same) > 4:
                    s = s + 40*len(same)
                if len(same) > 9:
                    s = s + 50*len(same)
                circles(L)
                print("your score is", s)
        if s >= stop:
            playing = False
    print("the end")
    close_canvas()

main()

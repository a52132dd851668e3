# gumdrop project
# part 1, 2 and 3
from simplegraphics import *
import random

def color():
  return random.choice(["blue", "red", "pink", "green"])

def screen():
  clear_canvas()
  for y in range(down):
    for x in range(across):
      if m[y][x] != "-":
        set_color(m[y][x])
        draw_filled_circle(x*30+15, y*30+15, 14)

def search(y, x):
  yes = [(y, x)]
  n = 0
  while n < len(yes):
    a, b = yes[n]
    for p, q in (a+1,b), (a-1,b), (a,b+1), (a,b-1):
      if p in range(down) and q in range(across):
        if m[p][q] == m[y][x] and not (p, q) in yes:
          yes.append((p, q))
    n += 1
  return yes

def lower():
  for x in range(across):
    for y in range(down-1, -1, -1):
      while m[y][x] == "-":
        for k in range(y, 0, -1):
          m[k][x] = m[k-1][x]
        m[0][x] = "-"

def more():
  for y in range(down):
    for x in range(across):
      if m[y][x] == "-":
        m[y][x] = color()

down = int(input("type the rows "))
across = int(input("type the columns "))
top = int(input("type the score to play to "))
m = [["-"]*across for y in range(down)]
more()
open_canvas(across*30, down*30)
screen()
total = 0
while 1:
  wait_for_click()
  yes = search(int(get_last_click_y()/30), int(get_last_click_x()/30))
  if len(yes) > 1:
    for a, b in yes:
      m[a][b] = "-"
    if len(yes) > 9:
      total += len(yes)*100
    elif len(yes) > 4:
      total += len(yes)*50
    else:
      total += len(yes)*10
    print("score", total)
    screen()
    lower()
    more()
    screen()

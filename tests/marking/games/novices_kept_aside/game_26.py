# gumdrop game
# comp 141
# click on the gumdrops to make them dissapear and new ones come

from simplegraphics import *
from random import *

colors = {1:"tomato", 2:"khaki", 3:"turquoise", 4:"orchid"}

def start(r, c):
  b = []
  while len(b) < r:
    one = []
    while len(one) < c:
      one = one + [randint(1,4)]
    b = b + [one]
  return b

def picture(b):
  clear_canvas()
  set_background_color("gray20")
  for y in range(len(b)):
    for x in range(len(b[y])):
      set_color(colors[b[y][x]])
      draw_filled_circle(30*x+15, 30*y+15, 14)

def zap(b, y, x, num):
  b[y][x] = 0
  if y != 0 and b[y-1][x] == num:
    zap(b, y-1, x, num)
  if y != len(b)-1 and b[y+1][x] == num:
    zap(b, y+1, x, num)
  if x != 0 and b[y][x-1] == num:
    zap(b, y, x-1, num)
  if x != len(b[0])-1 and b[y][x+1] == num:
    zap(b, y, x+1, num)

def zeros(b):
  z = 0
  for one in b:
    z = z + one.count(0)
  return z

def fall(b):
  for x in range(len(b[0])):
    for y in range(1, len(b)):
      if b[y][x] == 0:
        for k in range(y, 0, -1):
          b[k][x] = b[k-1][x]
        b[0][x] = 0

def more(b):
  for y in range(len(b)):
    for x in range(len(b[y])):
      if b[y][x] == 0:
        b[y][x] = randint(1,4)

r = int(input("rows: "))
c = int(input("columns: "))
b = start(r, c)
open_canvas(30*c, 30*r)
picture(b)
while True:
  wait_for_click()
  x = int(get_last_click_x()/30)
  y = int(get_last_click_y()/30)
  if x < c and y < r:
    num = b[y][x]
    zap(b, y, x, num)
    if zeros(b) == 1:
      b[y][x] = num   # only one so put it back
    else:
      fall(b)
      more(b)
      picture(b)

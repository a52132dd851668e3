# Gumdrop Gatherer - final version
# Click on 2 or more touching gumdrops. New ones come in from the top.

from simplegraphics import *
import random

def rand_drop():
  return random.choice(["red", "blue", "darkorange", "darkgreen"])

def draw_all():
  clear_canvas()
  for r in range(rows):
    for c in range(cols):
      if field[r][c] != "none":
        set_color(field[r][c])
        draw_filled_circle(c*60+30, r*60+30, 26)
  set_color("black")
  draw_string("SCORE: " + str(score), cols*30, rows*60+20, 16)

def pop_drops(r, c):
  color = field[r][c]
  popped = []
  check = [[r, c]]
  while len(check) != 0:
    y, x = check.pop()
    if y >= 0 and y < rows and x >= 0 and x < cols:
      if field[y][x] == color and [y, x] not in popped:
        popped.append([y, x])
        check.extend([[y-1, x], [y+1, x], [y, x-1], [y, x+1]])
  if len(popped) < 2:
    return 0
  for y, x in popped:
    field[y][x] = "none"
  return len(popped)

def let_fall():
  for n in range(rows):
    for r in range(rows-1):
      for c in range(cols):
        if field[r+1][c] == "none":
          field[r+1][c], field[r][c] = field[r][c], "none"

def new_drops():
  # they come in at the top and then fall into place
  for c in range(cols):
    if field[0][c] == "none":
      field[0][c] = rand_drop()
  let_fall()

rows = int(input("Type the number of rows: "))
cols = int(input("Type the number of columns: "))
win_at = int(input("Type the score you need to win: "))
score = 0
field = []
for r in range(rows):
  field.append([])
  for c in range(cols):
    field[r].append(rand_drop())

open_canvas(cols*60, rows*60+40)
draw_all()
while score < win_at:
  wait_for_click()
  r = int(get_last_click_y()/60)
  c = int(get_last_click_x()/60)
  if r < rows and c < cols and field[r][c] != "none":
    amt = pop_drops(r, c)
    if amt > 0:
      if amt >= 10:
        score += amt*100
      elif amt >= 5:
        score += amt*50
      else:
        score += amt*10
      let_fall()
      new_drops()
      draw_all()

clear_canvas()
draw_string("WINNER", cols*30, rows*30, 28)
close_canvas_after_click()

# CS1 Gumdrop Gatherer
# Asks for a board size and a goal and then plays the game.
# Bigger groups are worth more.
from cs1graphics import *
import random

COLORS = ("red", "blue", "yellow", "green")

def Draw(win, candy, score):
  win.clear()
  for x in range(len(candy)):
    for y in range(len(candy[x])):
      c = Circle(18)
      c.setFillColor(candy[x][y])
      c.moveTo(x*40 + 30, y*40 + 30)
      win.add(c)
  t = Text("Score = " + str(score))
  t.moveTo(60, len(candy[0])*40 + 35)
  win.add(t)

def Spread(candy, x, y, hits):
  hits.append((x,y))
  me = candy[x][y]
  if x+1 < len(candy) and candy[x+1][y] == me and (x+1,y) not in hits:
    Spread(candy, x+1, y, hits)
  if x-1 >= 0 and candy[x-1][y] == me and (x-1,y) not in hits:
    Spread(candy, x-1, y, hits)
  if y+1 < len(candy[0]) and candy[x][y+1] == me and (x,y+1) not in hits:
    Spread(candy, x, y+1, hits)
  if y-1 >= 0 and candy[x][y-1] == me and (x,y-1) not in hits:
    Spread(candy, x, y-1, hits)

# takes them off the board and gives back the points
def Collect(candy, hits):
  earned = 0
  count = 0
  for h in hits:
    candy[h[0]][h[1]] = "gone"
    count += 1
    if count >= 10:
      earned += 100
    elif count >= 5:
      earned += 50
    else:
      earned += 10
  return earned

def Fix(candy):
  for column in candy:
    for i in range(column.count("gone")):
      column.remove("gone")
      column.insert(0, random.choice(COLORS))

def Main():
  rows = int(input("Rows = "))
  cols = int(input("Columns = "))
  goal = int(input("Goal score = "))
  candy = []
  for x in range(cols):
    candy.append([random.choice(COLORS) for y in range(rows)])
  win = Canvas(cols*40 + 20, rows*40 + 55)
  score = 0
  Draw(win, candy, score)
  while score < goal:
    ev = win.wait()
    if ev.getDescription() == "mouse click":
      x = int((ev.getMouseLocation().getX() - 10)//40)
      y = int((ev.getMouseLocation().getY() - 10)//40)
      if 0 <= x < cols and 0 <= y < rows:
        hits = []
        Spread(candy, x, y, hits)
        if len(hits) > 1:
          score += Collect(candy, hits)
          Fix(candy)
          Draw(win, candy, score)
  print("You made it to", score, "- nice job")
  win.close()

Main()

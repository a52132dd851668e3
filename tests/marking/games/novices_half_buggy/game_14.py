'''
Student 14
gumdrop gatherer program
user clicks gumdrops, they disappear and new ones come in from the top
'''
from simplegraphics import *
import random

def start_board(h, w):
  board = []
  for y in range(h):
    board.append([random.randint(1, 4) for x in range(w)])
  return board

def show_board(board):
  clear_canvas()
  for y in range(len(board)):
    for x in range(len(board[y])):
      color = get_color(board[y][x])
      if color != None:
        set_color(color)
        draw_filled_oval(x*40+20, y*40+20, 18, 18)

def get_color(n):
  if n == 1:
    return 'firebrick'
  if n == 2:
    return 'goldenrod'
  if n == 3:
    return 'forest green'
  if n == 4:
    return 'royal blue'

def matches(board, y, x):
  m = []
  if y != 0 and board[y-1][x] == board[y][x]:
    m.append((y-1, x))
  if x != 0 and board[y][x-1] == board[y][x]:
    m.append((y, x-1))
  if y+1 != len(board) and board[y+1][x] == board[y][x]:
    m.append((y+1, x))
  if x+1 != len(board[0]) and board[y][x+1] == board[y][x]:
    m.append((y, x+1))
  return m

def gather(board, y, x):
  found = set(matches(board, y, x))
  old = 0
  while len(found) != old:
    old = len(found)
    for f in list(found):
      found.update(matches(board, f[0], f[1]))
  for f in found:
    board[f[0]][f[1]] = 0
  return len(found)

def drop(board):
  for x in range(len(board[0])):
    for y in range(len(board)-1, -1, -1):
      y2 = y
      while y2+1 < len(board) and board[y2+1][x] == 0:
        board[y2+1][x] = board[y2][x]
        board[y2][x] = 0
        y2 += 1

def new_gumdrops(board):
  for x in range(len(board[0])):
    if board[0][x] == 0:
      board[0][x] = random.randint(1, 4)

def main():
  h = int(input('height of the board (rows)? '))
  w = int(input('width of the board (columns)? '))
  top = int(input('score limit? '))
  open_canvas(w*40, h*40)
  board = start_board(h, w)
  show_board(board)
  score = 0
  while score < top:
    wait_for_click()
    x = int(get_last_click_x()) // 40
    y = int(get_last_click_y()) // 40
    if board[y][x] != 0 and matches(board, y, x) != []:
      n = gather(board, y, x)
      if n >= 10:
        score += 100*n
      elif n >= 5:
        score += 50*n
      else:
        score += 10*n
      drop(board)
      new_gumdrops(board)
      drop(board)
      show_board(board)
      print(n, 'gumdrops gathered. score is', score)
  print('the end')
  close_canvas_after_click()

main()

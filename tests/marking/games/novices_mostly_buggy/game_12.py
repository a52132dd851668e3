# Student 12
# Lab section Thursday
# Gumdrop Gatherer: click a gumdrop next to the same color to clear them

import random

from simplegraphics import *


def make_empty_board(rows, cols):
  board = []
  while len(board) < rows:
    board.append([0]*cols)
  return board

def fill_board(board):
  for r in range(len(board)):
    for c in range(len(board[0])):
      if board[r][c] < 1:
        board[r][c] = random.choice([1,2,3,4])

def has_identical_neighbor(board, row, col):
  for r in range(len(board)):
    for c in range(len(board[0])):
      if abs(r-row) + abs(c-col) <= 1 and board[r][c] == board[row][col]:
        return True
  return False

def spread(board, num):
  old = None
  while old != str(board):
    old = str(board)
    for r in range(len(board)):
      for c in range(len(board[0])-1):
        if board[r][c] == -1 and board[r][c+1] == num:
          board[r][c+1] = -1
        if board[r][c+1] == -1 and board[r][c] == num:
          board[r][c] = -1
    for r in range(len(board)-1):
      for c in range(len(board[0])):
        if board[r][c] == -1 and board[r+1][c] == num:
          board[r+1][c] = -1
        if board[r+1][c] == -1 and board[r][c] == num:
          board[r][c] = -1

def replace(board):
  numreplaced = 0
  for r in range(len(board)):
    for c in range(len(board[0])):
      if board[r][c] == -1:
        numreplaced += 1
        board[r][c] = 0
  return numreplaced

def gravity(board):
  for c in range(len(board[0])):
    for r in range(len(board)):
      if board[r][c] == 0:
        for k in range(r, 0, -1):
          board[k][c] = board[k-1][c]
        board[0][c] = 0

def calc_points(numreplaced):
  if numreplaced >= 5 and numreplaced <= 9:
    points = 50
  elif numreplaced >= 10:
    points = 100
  else:
    points = 10
  return points * numreplaced

def draw_board(board):
  for r in range(len(board)):
    for c in range(len(board[0])):
      set_color({-1:"white", 0:"white", 1:"pink", 2:"sky blue", 3:"light green", 4:"gold"}[board[r][c]])
      draw_filled_circle(c*40+20, r*40+20, 18)
      set_color("black")
      draw_circle(c*40+20, r*40+20, 18)

def main():
  cols = int(input("Columns: "))
  rows = int(input("Rows: "))
  target = int(input("Target: "))
  open_canvas(cols*40, rows*40)
  board = make_empty_board(rows, cols)
  score = 0
  fill_board(board)
  draw_board(board)
  while score < target:
    wait_for_click()
    row, col = int(get_last_click_y()/40), int(get_last_click_x()/40)
    if has_identical_neighbor(board, row, col):
      num = board[row][col]
      board[row][col] = -1
      spread(board, num)
      score += calc_points(replace(board))
      gravity(board)
      fill_board(board)
      clear_canvas()
      draw_board(board)
    print("Current score:", score)
  close_canvas()

main()

# Student 22
# Gumdrop Gatherer
# The window is always 480 by 480 and the gumdrops get bigger or smaller to fit.

from simplegraphics import *
import random
import copy

def Draw(Board, Size):
	clear_canvas()
	for Row in range(len(Board)):
		for Col in range(len(Board[0])):
			if Board[Row][Col] == "R":
				set_color("red")
			if Board[Row][Col] == "O":
				set_color("orange")
			if Board[Row][Col] == "P":
				set_color("purple")
			if Board[Row][Col] == "G":
				set_color("green")
			draw_filled_circle(Col*Size + Size/2, Row*Size + Size/2, Size/2 - 2)

def Fill(Board):
	for Row in range(len(Board)):
		for Col in range(len(Board[0])):
			if Board[Row][Col] == "X":
				Board[Row][Col] = random.choice(["R", "O", "P", "G"])

def Try_Move(Board, Row, Col):
	# works on a copy in case the move isn't allowed
	Test = copy.deepcopy(Board)
	Letter = Test[Row][Col]
	Test[Row][Col] = "X"
	Number = 1
	Last = 0
	while Number > Last:
		Last = Number
		# sideways pairs
		for a in range(len(Test)):
			for b in range(len(Test[0]) - 1):
				if Test[a][b] + Test[a][b+1] in ["X" + Letter, Letter + "X"]:
					Test[a][b] = "X"
					Test[a][b+1] = "X"
					Number = Number + 1
		# up and down pairs
		for a in range(len(Test) - 1):
			for b in range(len(Test[0])):
				if Test[a][b] + Test[a+1][b] in ["X" + Letter, Letter + "X"]:
					Test[a][b] = "X"
					Test[a+1][b] = "X"
					Number = Number + 1
	return Test, Number

def Gravity(Board):
	# bubble sort from class but the X's bubble up
	for Col in range(len(Board[0])):
		for Pass in range(len(Board)):
			for Row in range(len(Board) - 1):
				if Board[Row+1][Col] == "X":
					Temp = Board[Row][Col]
					Board[Row][Col] = Board[Row+1][Col]
					Board[Row+1][Col] = Temp

def Main():
	Rows = eval(input("Input the amount of rows: "))
	Cols = eval(input("Input the amount of columns: "))
	Goal = eval(input("Input the amount of points needed: "))
	Size = 480 / max(Rows, Cols)
	open_canvas(480, 480)
	Board = [["X"]*Cols for i in range(Rows)]
	Fill(Board)
	Draw(Board, Size)
	Scores = []
	while sum(Scores) < Goal:
		wait_for_click()
		Row = int(get_last_click_y() / Size)
		Col = int(get_last_click_x() / Size)
		if Row < Rows and Col < Cols:
			Test, Number = Try_Move(Board, Row, Col)
			if Number != 1:
				Board = Test
				Gravity(Board)
				Fill(Board)
				Draw(Board, Size)
				if Number <= 4:
					Scores.append(Number*10)
				elif Number <= 9:
					Scores.append(Number*50)
				else:
					Scores.append(Number*100)
	print("Game Over. Your moves were worth", Scores)
	print("Total:", sum(Scores))
	close_canvas()

Main()

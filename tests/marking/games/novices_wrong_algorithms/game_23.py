# Gumdrop Gatherer Project
# Draws gumdrops and removes the ones you click if they match

from simplegraphics import *
import random

gumColors = ["red", "green", "blue", "purple"]

def Fill(Board):
    for Row in range(len(Board)):
        for Col in range(len(Board[0])):
            if Board[Row][Col] == "white":
                Board[Row][Col] = gumColors[random.randint(0, 3)]

def Draw(Board, Score):
    clear_canvas()
    for Row in range(len(Board)):
        for Col in range(len(Board[0])):
            set_color(Board[Row][Col])
            draw_filled_circle(Col * 40 + 20, Row * 40 + 20, 19)
    set_color("black")
    draw_string("Score: " + str(Score), 50, len(Board) * 40 + 25, 12)

def Check(Board, Row, Col, List):
    Color = Board[Row][Col]
    List.append((Row, Col))
    if Row > 0 and Board[Row - 1][Col] == Color and (Row - 1, Col) not in List:
        Check(Board, Row - 1, Col, List)
    if Col > 0 and Board[Row][Col - 1] == Color and (Row, Col - 1) not in List:
        Check(Board, Row, Col - 1, List)
    if Row < len(Board) and Board[Row + 1][Col] == Color and (Row + 1, Col) not in List:
        Check(Board, Row + 1, Col, List)
    if Col < len(Board[0]) and Board[Row][Col + 1] == Color and (Row, Col + 1) not in List:
        Check(Board, Row, Col + 1, List)

def Fall(Board):
    New = []
    for Row in Board:
        New.append(["white"] * len(Row))
    for Col in range(len(Board[0])):
        Spot = len(Board) - 1
        for Row in range(len(Board) - 1, -1, -1):
            if Board[Row][Col] != "white":
                New[Spot][Col] = Board[Row][Col]
                Spot = Spot - 1
    Board = New

def Points(List):
    return len(List) * 10

def main():
    Rows = int(input("Rows: "))
    Cols = int(input("Cols: "))
    Max = int(input("Max score: "))
    Board = []
    for Row in range(Rows):
        Board.append(["white"] * Cols)
    Fill(Board)
    open_canvas(Cols * 40, Rows * 40 + 50)
    Score = 0
    Draw(Board, Score)
    while Score < Max:
        wait_for_click()
        Row = int(get_last_click_y() / 40)
        Col = int(get_last_click_x() / 40)
        if Row < Rows and Col < Cols:
            List = []
            Check(Board, Row, Col, List)
            if len(List) > 1:
                for Thing in List:
                    Board[Thing[0]][Thing[1]] = "white"
                Score = Score + Points(List)
                Fall(Board)
                Fill(Board)
                Draw(Board, Score)
    print("Game Over")
    close_canvas_after_click()

main()

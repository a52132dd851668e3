# Student 12
# Gumdrop Gatherer (I took AP CS in Java so I used a class, hope thats ok)

import simplegraphics as sg
import random
import time

class Game:
    def __init__(self, numRows, numCols):
        self.numRows = numRows;
        self.numCols = numCols;
        self.score = 0;
        self.grid = [[random.randint(0, 4) for j in range(numCols)] for i in range(numRows)];

    def getScore(self):
        return self.score;

    def get(self, i, j):
        if (i < 0 or j < 0 or i >= self.numRows or j >= self.numCols):
            return None;
        return self.grid[i][j];

    def paintCell(self, i, j):
        sg.set_color("white");
        sg.draw_filled_rect(j * 44, i * 44, 44, 44);
        if (self.grid[i][j] != None):
            sg.set_color(["red", "orange", "green", "blue", "violet"][self.grid[i][j]]);
            sg.draw_filled_circle(j * 44 + 22, i * 44 + 22, 20);

    def paintAll(self):
        for i in range(self.numRows):
            for j in range(self.numCols):
                self.paintCell(i, j);

    def flood(self, i, j, val):
        if (self.get(i, j) != val):
            return 0;
        self.grid[i][j] = None;
        self.paintCell(i, j);
        return 1 + self.flood(i-1, j, val) + self.flood(i+1, j, val) + self.flood(i, j-1, val) + self.flood(i, j+1, val);

    def settle(self):
        for j in range(self.numCols):
            for i in range(self.numRows - 1, -1, -1):
                if (self.grid[i][j] == None):
                    k = i;
                    while (k >= 0 and self.grid[k][j] == None):
                        k -= 1;
                    if (k >= 0):
                        self.grid[i][j] = self.grid[k][j];
                        self.grid[k][j] = None;
                        self.paintCell(k, j);
                    else:
                        self.grid[i][j] = random.randint(0, 4);
                    self.paintCell(i, j);

    def click(self, i, j):
        val = self.get(i, j);
        if (val == None or val not in (self.get(i-1, j), self.get(i+1, j), self.get(i, j-1), self.get(i, j+1))):
            return;
        count = self.flood(i, j, val);
        time.sleep(0.1);
        self.settle();
        multiplier = 10;
        if (count >= 10):
            multiplier = 100;
        elif (count >= 5):
            multiplier = 50;
        self.score += count * multiplier;
        print("Removed %d. Score = %d" % (count, self.score));

def readInt(prompt):
    while True:
        s = input(prompt);
        if (s.isdigit() and int(s) > 0):
            return int(s);
        print("Invalid input.");

if __name__ == "__main__":
    game = Game(readInt("numRows: "), readInt("numCols: "));
    target = readInt("targetScore: ");
    sg.open_canvas(game.numCols * 44, game.numRows * 44);
    game.paintAll();
    while (game.getScore() < target):
        sg.wait_for_click();
        game.click(int(sg.get_last_click_y() / 44), int(sg.get_last_click_x() / 44));
    print("Target reached.");
    time.sleep(2);
    sg.close_canvas();

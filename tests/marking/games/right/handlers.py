# Every circle has its own handler and is recoloured. The library's exit hook runs the game.
import random

import cs1graphics as gfx


class Spot(gfx.EventHandler):
    def __init__(self, game, index):
        super().__init__()
        self.game, self.index = game, index
        row, col = divmod(index, game.cols)
        self.circle = gfx.Circle(24, gfx.Point(30 + 60 * col, 30 + 60 * row))
        self.circle.addHandler(self)
        game.canvas.add(self.circle)

    def handle(self, event):
        near = event.getMouseLocation().distance(gfx.Point(0, 0)) <= 24
        if event.getDescription() == "mouse click" and near and not self.game.won:
            self.game.play(self.index)


class Game:
    def __init__(self, rows, cols, target):
        self.rows, self.cols, self.target = rows, cols, target
        self.score, self.won, self.luck = 0, False, random.Random()
        self.canvas = gfx.Canvas(60 * cols, 60 * rows, "ivory")
        self.spots = [Spot(self, index) for index in range(rows * cols)]
        self.colors = [self.pick() for _ in self.spots]
        self.show()

    def pick(self):
        return self.luck.sample(["red", "purple", "green", "white"], 2)[0]

    def show(self):
        for spot, color in zip(self.spots, self.colors):
            spot.circle.setFillColor(color)
        self.canvas.setTitle("Gumdrops: %d points" % self.score)

    def play(self, start):
        group = [start]
        for index in group:
            near = [index - self.cols, index + self.cols]
            if index % self.cols > 0:
                near.append(index - 1)
            if index % self.cols < self.cols - 1:
                near.append(index + 1)
            for other in near:
                if 0 <= other < len(self.colors) and other not in group:
                    if self.colors[other] == self.colors[start]:
                        group.append(other)
        if len(group) == 1:
            return
        for index in sorted(group):
            while index >= self.cols:
                self.colors[index] = self.colors[index - self.cols]
                index -= self.cols
            self.colors[index] = self.pick()
        each = 100 if len(group) >= 10 else 50 if len(group) >= 5 else 10
        self.score += each * len(group)
        self.show()
        if self.score >= self.target:
            self.won = True
            middle = gfx.Point(30 * self.cols, 30 * self.rows)
            panel = gfx.Rectangle(200, 100, middle)
            panel.setFillColor("pink")
            self.canvas.add(panel)
            self.canvas.add(gfx.Text("You did it", 20, middle))


if __name__ == "__main__":
    Game(int(input("rows: ")), int(input("cols: ")), int(input("target: ")))

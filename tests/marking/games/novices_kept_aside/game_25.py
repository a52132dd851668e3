# Gumdrop Gatherer
# I used the event handler stuff from the cs1graphics chapter instead of
# simplegraphics. The circles never move, they are like light bulbs and I just
# change what color they are.

from cs1graphics import *
import random


class CandyShop(EventHandler):
    KINDS = ['hotpink', 'limegreen', 'deepskyblue', 'orange', 'purple']

    def __init__(self, across, down, needed):
        EventHandler.__init__(self)
        self.across = across
        self.down = down
        self.needed = needed
        self.points = 0
        self.finished = False
        self.kind = {}
        self.bulb = {}
        self.paper = Canvas(across * 50, down * 50 + 60, 'black', 'Candy Shop')
        for x in range(across):
            for y in range(down):
                dot = Circle(22, Point(25 + 50 * x, 85 + 50 * y))
                self.paper.add(dot)
                self.bulb[x, y] = dot
        self.sign = Text('', 16, Point(across * 25, 30))
        self.sign.setFontColor('white')
        self.paper.add(self.sign)
        self.stock()
        self.lightUp()
        self.paper.addHandler(self)

    def stock(self):
        for spot in self.bulb:
            if spot not in self.kind:
                self.kind[spot] = random.choice(self.KINDS)

    def lightUp(self):
        for spot in self.bulb:
            self.bulb[spot].setFillColor(self.kind[spot])
        self.sign.setMessage('Points: %d' % self.points)

    def around(self, spot):
        x, y = spot
        return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]

    def eat(self, spot, kind):
        if self.kind.get(spot) != kind:
            return 0
        del self.kind[spot]
        return 1 + sum(self.eat(other, kind) for other in self.around(spot))

    def tumble(self):
        for x in range(self.across):
            gap = 0
            for y in reversed(range(self.down)):
                if (x, y) not in self.kind:
                    gap += 1
                elif gap > 0:
                    self.kind[x, y + gap] = self.kind.pop((x, y))

    def handle(self, event):
        if event.getDescription() != 'mouse click':
            return
        if self.finished:
            self.paper.close()
            return
        where = event.getMouseLocation()
        spot = (int(where.getX() // 50), int((where.getY() - 60) // 50))
        if spot not in self.kind:
            return
        kind = self.kind[spot]
        if kind in [self.kind.get(other) for other in self.around(spot)]:
            n = self.eat(spot, kind)
            for least, each in [(10, 100), (5, 50), (2, 10)]:
                if n >= least:
                    self.points += n * each
                    break
            self.tumble()
            self.stock()
            self.lightUp()
            if self.points >= self.needed:
                self.finished = True
                self.sign.setMessage('You win! Points: %d' % self.points)


needed = int(input('Play until how many points? '))
across = int(input('How many columns across? '))
down = int(input('How many rows down? '))
shop = CandyShop(across, down, needed)
startEventHandling()

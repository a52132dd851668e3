# Gumdrop Gatherer
# Uses an event handler like in the textbook chapter on events.
# The circles stay where they are and get recolored from the list.

from cs1graphics import *
from random import randrange

SHADES = ['red', 'green', 'blue', 'orange']
S = 52

def findRegion(nums, r, c):
    region = []
    stack = [(r, c)]
    while len(stack) > 0:
        i, j = stack.pop()
        if 0 <= i < len(nums) and 0 <= j < len(nums[0]):
            if nums[i][j] == nums[r][c] and (i, j) not in region:
                region.append((i, j))
                stack = stack + [(i-1, j), (i+1, j), (i, j-1), (i, j+1)]
    return region

def shiftDown(nums, region):
    for j in range(len(nums[0])):
        survivors = [nums[i][j] for i in range(len(nums)) if (i, j) not in region]
        missing = len(nums) - len(survivors)
        for i in range(len(nums)):
            if i < missing:
                nums[i][j] = randrange(4)
            else:
                nums[i][j] = survivors[i - missing]

def regionValue(region):
    if len(region) >= 10:
        return 100 * len(region)
    elif len(region) >= 5:
        return 50 * len(region)
    else:
        return 10 * len(region)

class Clicker(EventHandler):
    def __init__(self, paper, rows, cols, goal):
        EventHandler.__init__(self)
        self.paper = paper
        self.goal = goal
        self.score = 0
        self.nums = [[randrange(4) for j in range(cols)] for i in range(rows)]
        self.dots = {}
        for i in range(rows):
            for j in range(cols):
                self.dots[i, j] = Circle(23, Point(j*S + 26, i*S + 26))
                paper.add(self.dots[i, j])
        self.msg = Text('', 14, Point(cols*26, rows*S + 20))
        paper.add(self.msg)
        self.recolor()

    def recolor(self):
        for i, j in self.dots:
            self.dots[i, j].setFillColor(SHADES[self.nums[i][j]])
        self.msg.setMessage('Score: ' + str(self.score) + ' / ' + str(self.goal))

    def handle(self, event):
        if event.getDescription() != 'mouse click' or self.score >= self.goal:
            return
        r = int(event.getMouseLocation().getY() // S)
        c = int(event.getMouseLocation().getX() // S)
        region = findRegion(self.nums, r, c)
        if len(region) > 1:
            self.score += regionValue(region)
            shiftDown(self.nums, region)
            self.recolor()
            if self.score >= self.goal:
                print('You win! Thanks for playing.')
                self.paper.close()

def main():
    rows = int(input('How many rows? '))
    cols = int(input('How many columns? '))
    goal = int(input('Play to how many points? '))
    paper = Canvas(cols*S, rows*S + 40, 'white', 'Gumdrop Gatherer')
    paper.addHandler(Clicker(paper, rows, cols, goal))
    startEventHandling()

main()

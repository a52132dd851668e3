# Assignment 8: Gumdrop Gatherer
# Uses an event handler (chapter 15). The circles never move,
# I just change what color they are.

from cs1graphics import *
import random

palette = ['tomato', 'skyblue', 'limegreen', 'violet']
colorAt = {}     # (col,row) -> color
shapeAt = {}     # (col,row) -> Circle

def recolor():
    for key in shapeAt:
        shapeAt[key].setFillColor(colorAt[key])

def connected(key, color, sofar):
    if colorAt.get(key) == color and key not in sofar:
        sofar.append(key)
        connected((key[0]+1, key[1]), color, sofar)
        connected((key[0]-1, key[1]), color, sofar)
        connected((key[0], key[1]+1), color, sofar)
        connected((key[0], key[1]-1), color, sofar)
    return sofar

def pullDown():
    for col in range(across):
        for row in reversed(range(down)):
            if colorAt[(col,row)] == '':
                look = row
                while look >= 0 and colorAt[(col,look)] == '':
                    look -= 1
                if look >= 0:
                    colorAt[(col,row)] = colorAt[(col,look)]
                    colorAt[(col,look)] = ''

def restock():
    for key in colorAt:
        if colorAt[key] == '':
            colorAt[key] = random.choice(palette)

class Clicker(EventHandler):
    def __init__(self):
        EventHandler.__init__(self)
        self.score = 0

    def handle(self, event):
        if event.getDescription() == 'mouse click' and self.score < finish:
            p = event.getMouseLocation()
            key = (int(p.getX()//45), int(p.getY()//45))
            if key in colorAt:
                bunch = connected(key, colorAt[key], [])
                if len(bunch) != 1:
                    for k in bunch:
                        colorAt[k] = ''
                        if len(bunch) >= 10:
                            self.score += 100
                        elif len(bunch) >= 5:
                            self.score += 50
                        else:
                            self.score += 10
                    pullDown()
                    restock()
                    recolor()
                    sign.setMessage('Score: ' + str(self.score))
                    if self.score >= finish:
                        print('You won with', self.score)
                        window.close()

down = int(input('How many rows of gumdrops? '))
across = int(input('How many columns of gumdrops? '))
finish = int(input('How many points to finish? '))

window = Canvas(across*45, down*45+35)
window.setTitle('Gumdrop Gatherer')
for i in range(across):
    for j in range(down):
        colorAt[(i,j)] = ''
        shapeAt[(i,j)] = Circle(20, Point(i*45+22.5, j*45+22.5))
        window.add(shapeAt[(i,j)])
restock()
recolor()
sign = Text('Score: 0', 14, Point(across*22, down*45+17))
window.add(sign)
window.addHandler(Clicker())
startEventHandling()

# Gumdrop Gatherer
# No grid! Just a pile of candies that know where they are.
# They fall until they land on something. I added a little shine too.

from cs1graphics import *
import random

STEP = 48

def candy(x, y):
    color = random.choice(["deeppink", "darkorange", "seagreen", "slateblue"])
    art = Layer()
    body = Circle(21)
    body.setFillColor(color)
    art.add(body)
    shine = Path(Point(-12, -5), Point(-5, -12))
    shine.setBorderColor("white")
    shine.setDepth(10)
    art.add(shine)
    art.moveTo(x, y)
    page.add(art)
    return {"x": x, "y": y, "color": color, "art": art}

def apart(a, x, y):
    return ((a["x"] - x)**2 + (a["y"] - y)**2) ** 0.5

def stuck_to(first):
    lump = [first]
    for a in lump:
        for b in pile:
            if b["color"] == a["color"] and apart(b, a["x"], a["y"]) < STEP + 1 and b not in lump:
                lump.append(b)
    return lump

def supported(a):
    return a["y"] == tall*STEP or any(b["x"] == a["x"] and b["y"] == a["y"] + STEP for b in pile)

def let_go():
    for a in sorted(pile, key=lambda a: -a["y"]):
        while not supported(a):
            a["y"] += STEP
            a["art"].move(0, STEP)

def sprinkle():
    for x in range(STEP, wide*STEP + 1, STEP):
        have = len([a for a in pile if a["x"] == x])
        for n in range(tall - have):
            pile.append(candy(x, (n + 1)*STEP))

wide, tall = [int(s) for s in input("Columns, rows (with a comma): ").split(",")]
wish = int(input("Score you are aiming for: "))
page = Canvas((wide + 1)*STEP, (tall + 1)*STEP, "mistyrose", "Gumdrop Gatherer")
pile = []
sprinkle()
earned = []
while sum(earned) < wish:
    e = page.wait()
    if e.getDescription() == "mouse click":
        at = e.getMouseLocation()
        closest = min(pile, key=lambda a: apart(a, at.getX(), at.getY()))
        lump = stuck_to(closest)
        if apart(closest, at.getX(), at.getY()) <= 24 and len(lump) > 1:
            for a in lump:
                page.remove(a["art"])
                pile.remove(a)
            let_go()
            sprinkle()
            earned.append(len(lump) * {2: 10, 3: 10, 4: 10}.get(len(lump), 50 if len(lump) < 10 else 100))
            print("Score:", sum(earned))
print("Sweet! That took", len(earned), "moves.")
page.close()

# Crabs that dance along a beach.
import time

from cs1graphics import *

count = int(input("How many crabs? "))
steps = int(input("How long should they dance? "))
beach = Canvas(600, 300, "tan")
crabs = []
for number in range(min(count, 8)):
    crab = Layer()
    body = Ellipse(50, 30, Point(60 + 65 * number, 150))
    body.setFillColor("red")
    crab.add(body)
    beach.add(crab)
    crabs.append(crab)
for step in range(min(steps, 30)):
    for crab in crabs:
        crab.move(10 if step % 2 else -10, 0)
    time.sleep(0.2)

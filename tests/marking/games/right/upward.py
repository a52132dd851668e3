# Math mode, with row 0 at the bottom; one handler on the canvas; questions in Spanish.
from random import *

from cs1graphics import *

configureMathMode()
meta = int(input("¿Cuántos puntos para ganar? "))
filas = int(input("¿Cuántas filas? "))
columnas = int(input("¿Cuántas columnas? "))
lienzo = Canvas(50 * columnas, 50 * filas)
tonos = ["red", "blue", "green", "orange"]


def nuevo():
    shuffle(tonos)
    return tonos[0]


def dibujar():
    lienzo.clear()
    for x in range(columnas):
        for y in range(filas):
            bola = Circle(22, Point(25 + 50 * x, 25 + 50 * y))
            bola.setFillColor(tablero[x][y])
            lienzo.add(bola)


def grupo(x, y, visto):
    visto.add((x, y))
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if a in range(columnas) and b in range(filas) and (a, b) not in visto:
            if tablero[a][b] == tablero[x][y]:
                grupo(a, b, visto)
    return visto


class Raton(EventHandler):
    puntos = 0

    def handle(self, event):
        if event.getDescription() != "mouse release":
            return
        sitio = lienzo.getMouseCoordinates()
        fuera = grupo(sitio.getX() // 50, filas - 1 - sitio.getY() // 50, set())
        if len(fuera) > 1:
            for x, y in sorted(fuera, reverse=True):
                del tablero[x][y]
                tablero[x].append(nuevo())
            dibujar()
            n = len(fuera)
            self.puntos += 100 * n if n >= 10 else 50 * n if n >= 5 else 10 * n
            print("Llevas", self.puntos)
            if self.puntos >= meta:
                stopEventHandling()


tablero = [[nuevo() for y in range(filas)] for x in range(columnas)]
dibujar()
lienzo.addHandler(Raton())
startEventHandling()
lienzo.close()

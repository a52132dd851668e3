# Gummibonbons - Aufgabe 8
# Jonas Becker (Austauschstudent)
# Ein Handler fuer das ganze Fenster, nach jedem Zug wird neu gezeichnet.
import random

from cs1graphics import *

FARBEN = ["red", "yellow", "green", "blue"]
wuerfel = random.Random()
punkte = 0
fertig = False

def zeichnen():
    fenster.clear()
    for z in range(zeilen):
        for s in range(spalten):
            kreis = Circle(16)
            kreis.setFillColor(FARBEN[feld[z][s]])
            kreis.moveTo(s * 35 + 22, z * 35 + 22)
            fenster.add(kreis)
    fenster.refresh()

def gruppe(z, s, farbe, liste):
    if 0 <= z < zeilen and 0 <= s < spalten:
        if feld[z][s] == farbe and (z, s) not in liste:
            liste.append((z, s))
            gruppe(z - 1, s, farbe, liste)
            gruppe(z + 1, s, farbe, liste)
            gruppe(z, s - 1, farbe, liste)
            gruppe(z, s + 1, farbe, liste)
    return liste

def nachruecken(weg):
    for s in range(spalten):
        rest = [feld[z][s] for z in range(zeilen) if (z, s) not in weg]
        while len(rest) < zeilen:
            rest.insert(0, wuerfel.randint(0, 3))
        for z in range(zeilen):
            feld[z][s] = rest[z]

class Maus(EventHandler):
    def handle(self, e):
        global punkte, fertig
        if fertig or e.getDescription() != "mouse click":
            return
        s = int((e.getMouseLocation().getX() - 5) // 35)
        z = int((e.getMouseLocation().getY() - 5) // 35)
        if z < 0 or s < 0 or z >= zeilen or s >= spalten:
            return
        weg = gruppe(z, s, feld[z][s], [])
        if len(weg) < 2:
            print("Der ist allein.")
            return
        if len(weg) >= 10:
            punkte += 100 * len(weg)
        elif len(weg) >= 5:
            punkte += 50 * len(weg)
        else:
            punkte += 10 * len(weg)
        nachruecken(weg)
        zeichnen()
        print("Punktestand:", punkte)
        if punkte >= ziel:
            fertig = True
            print("Gewonnen!")
            fenster.close()

zeilen = int(input("Anzahl der Zeilen: "))
spalten = int(input("Anzahl der Spalten: "))
ziel = int(input("Bis zu welcher Punktzahl? "))
feld = [[wuerfel.randint(0, 3) for s in range(spalten)] for z in range(zeilen)]
fenster = Canvas(spalten * 35 + 10, zeilen * 35 + 10)
fenster.setTitle("Gummibonbons")
fenster.setAutoRefresh(False)
zeichnen()
fenster.addHandler(Maus())

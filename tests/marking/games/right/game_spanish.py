# -*- coding: utf-8 -*-
# Lucía Fernández y Mateo Ríos
# Proyecto 8: juego de gomitas. El tablero es una lista de columnas.
import random
import time

from simplegraphics import *

TAM = 44
BARRA = 50
COLORES = ["tomato", "gold", "sea green", "royal blue"]

def pedir(texto, minimo):
    while True:
        respuesta = input(texto).strip()
        if respuesta.isdigit() and int(respuesta) >= minimo:
            return int(respuesta)
        print("¡Número no válido! Inténtalo otra vez.")

def dibujar(tablero, filas, puntos, meta):
    clear_canvas()
    set_color("black")
    draw_string("Puntos: %d de %d" % (puntos, meta), len(tablero) * TAM / 2, 25, 11)
    for x, columna in enumerate(tablero):
        for y, color in enumerate(columna):    # la posición 0 es la de abajo
            set_color(color)
            draw_filled_circle(x * TAM + 22, BARRA + (filas - 1 - y) * TAM + 22, 19)

def buscar(tablero, x, y):
    grupo = [(x, y)]
    for a, b in grupo:
        for i, j in [(a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1)]:
            if 0 <= i < len(tablero) and 0 <= j < len(tablero[i]):
                if tablero[i][j] == tablero[x][y] and (i, j) not in grupo:
                    grupo.append((i, j))
    return grupo

def valor(n):
    if n < 5:
        return 10 * n
    if n < 10:
        return 50 * n
    return 100 * n

def rellenar(tablero, filas):
    for columna in tablero:
        while len(columna) < filas:
            columna.append(random.choice(COLORES))

def main():
    meta = pedir("¿Hasta cuántos puntos quieres jugar? ", 1)
    columnas = pedir("¿Cuántas columnas? ", 2)
    filas = pedir("¿Cuántas filas? ", 2)
    tablero = [[] for _ in range(columnas)]
    rellenar(tablero, filas)
    open_canvas(columnas * TAM, filas * TAM + BARRA)
    puntos = 0
    dibujar(tablero, filas, puntos, meta)
    while puntos < meta:
        wait_for_click()
        x = int(get_last_click_x() // TAM)
        y = filas - 1 - int((get_last_click_y() - BARRA) // TAM)
        if not (0 <= x < columnas and 0 <= y < len(tablero[x])):
            continue
        grupo = buscar(tablero, x, y)
        if len(grupo) < 2:
            continue
        for i, j in sorted(grupo, reverse=True):
            del tablero[i][j]
        puntos += valor(len(grupo))
        dibujar(tablero, filas, puntos, meta)
        time.sleep(0.3)
        rellenar(tablero, filas)
        dibujar(tablero, filas, puntos, meta)
    print("¡Ganaste!")
    time.sleep(2)
    close_canvas()

main()

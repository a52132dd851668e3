"""Lights Out: a click flips a light and its neighbours. Switch them all off.

From the project's folder:  python -m examples.lights_out
"""

import sys

from gumdrop import bundled, kit

OFF, ON = 1, 2
TILE = kit.box(-0.9, -0.9, 0.9, 0.9, radius=0.2)
LOOKS = {
    OFF: kit.Look(".", (kit.Part(TILE, (58, 54, 92)),)),
    ON: kit.Look("O", (kit.Part(TILE, (255, 200, 70)),)),
}


def reach(game: kit.Game, cell: kit.Cell) -> list[kit.Cell]:
    return [cell, *kit.neighbors(game.board, cell)]


def flip(game: kit.Game, cell: kit.Cell) -> None:
    for row, col in reach(game, cell):
        game.board[row][col] = OFF if game.board[row][col] == ON else ON


def lights_on(game: kit.Game) -> int:
    return sum(row.count(ON) for row in game.board)


def deal(game: kit.Game) -> None:
    """Scramble a dark board with real moves, so that it can always be solved."""
    game.board = [[OFF] * game.settings.cols for _ in range(game.settings.rows)]
    while lights_on(game) == 0:
        for cell in game.rng.choices(list(kit.cells(game.board)), k=5):
            flip(game, cell)


def play(game: kit.Game, session: kit.Session) -> None:
    if not game.board:  # a resumed game has its board already
        deal(game)
    session.view.draw(game.board)
    while lights_on(game) > 0:
        cell = session.next_click()
        if cell is None:  # the player quit, or asked for a new game
            return
        game.count_click()
        flip(game, cell)
        session.view.draw(game.board)
    session.finish("Lights out!", f"Clicks: {game.clicks}", best="clicks")


LIGHTS_OUT = kit.GameKind(
    name="lights-out",
    title="Lights Out",
    rules="A click flips a light and its neighbours.\nSwitch them all off.",
    looks=LOOKS,
    defaults=kit.Settings(rows=5, cols=5, colors=2),
    status=lambda game: kit.Status({"Lights": lights_on(game), "Clicks": game.clicks}),
    cell_size=72,
    preview=lambda game, cell: kit.Preview(reach(game, cell)),
    pieces_move=False,
    last_line=lambda game: f"Lights left: {lights_on(game)}",
)

if __name__ == "__main__":
    sys.exit(kit.launch(LIGHTS_OUT, play, games=bundled.GAMES))

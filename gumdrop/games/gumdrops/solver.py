"""Plays a level well, to find how few clicks it takes.

It sees only what a player sees. It never looks at refills that have not yet fallen, so its count
of clicks is one that skill can match. It uses none of board.py's functions on the board, so a
student who changes those is still set the same daily board as everyone else.

Each daily board follows from its choices. So they must never change, nor hang on the order of a
set, which differs from one Python to another.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gumdrop.games.gumdrops import challenges
from gumdrop.games.gumdrops.clearing import Move, whole_move
from gumdrop.games.gumdrops.items import ITEMS
from gumdrop.games.gumdrops.moves import points_for
from gumdrop.kit import (
    EMPTY,
    Board,
    Cell,
    Game,
    Settings,
    cells,
    empty_board,
    fill_gaps,
    put,
    region,
    settle,
)

GOAL_WORTH, BOOSTER_WORTH = 100, 150  # as points


class Plan(NamedTuple):
    """A few moves, and where they lead. A gap stands for a refill that is not yet known."""

    first: Move | None
    board: Board
    worth: int
    points_left: int
    goals_left: Counter[int]

    def worth_of(self, move: Move) -> int:
        worth = points_for(move) if self.points_left > 0 else 0
        if self.goals_left:
            taken = self.taken_by(move)
            wanted = sum(min(count, taken.count(piece)) for piece, count in self.goals_left.items())
            worth += GOAL_WORTH * wanted
        return worth + BOOSTER_WORTH if move.booster else worth

    def taken_by(self, move: Move) -> list[int]:
        return [self.board[row][col] for row, col in move.cleared]

    def after(self, move: Move) -> "Plan":
        board = [list(line) for line in self.board]
        _clear(board, move)
        return Plan(
            self.first or move,
            board,
            self.worth + self.worth_of(move),
            max(0, self.points_left - points_for(move)),
            self.goals_left - Counter(self.taken_by(move)),
        )

    def promise(self, settings: Settings) -> int:
        """Return its worth, with that of the two best moves that it leaves."""
        worths = sorted(map(self.worth_of, regions(self.board, settings)))
        return self.worth + sum(worths[-2:])


def regions(board: Board, settings: Settings) -> Iterator[Move]:
    """Yield a move for each region, in reading order."""
    tried: set[Cell] = set()
    for cell in cells(board):
        piece = board[cell[0]][cell[1]]
        if cell in tried or piece == EMPTY or (piece in ITEMS and not ITEMS[piece].clears):
            continue
        alike = region(board, cell, settings.diagonals and piece not in ITEMS)
        if len(alike) > 1 or piece in ITEMS:
            move = whole_move(board, cell, alike, settings)
            tried |= move.region
            yield move


def choices(board: Board, settings: Settings) -> Iterator[Move]:
    """Where boosters combine, it matters where one is left, so try each column of its region."""
    for move in regions(board, settings):
        yield move
        if move.booster and settings.combines:
            lowest = {col: (row, col) for row, col in sorted(move.region) if col != move.click[1]}
            yield from (move._replace(click=click) for click in lowest.values())


def plan_ahead(depth: int, beam: int, game: Game) -> Move:
    """Return the first of the few moves that earn most a click, or that win soonest."""
    settings = game.settings
    plans = [_no_moves_yet(game)]
    rated = []
    for length in range(1, depth + 1):
        longer = {}
        for plan in (each.after(move) for each in plans for move in choices(each.board, settings)):
            assert plan.first
            if not plan.points_left and not plan.goals_left:
                return plan.first
            rated.append((plan.worth / (length + 2), plan.first))
            longer[str(plan.board)] = plan
        if length < depth:
            plans = sorted(longer.values(), key=lambda plan: plan.promise(settings))[-beam:]
    return max(rated, key=lambda each: (each[0], each[1].click))[1]


def play(game: Game, choose: Callable[[Game], Move], most_clicks: int) -> list[Cell]:
    """Play a new game until it is won or the clicks run out, and return them."""
    clicks: list[Cell] = []
    while not game.is_level_won and len(clicks) < most_clicks:
        while not any(regions(game.board, game.settings)):
            game.board = empty_board(game.settings.rows, game.settings.cols)
            _refill(game)
        move = choose(game)
        clicks.append(move.click)
        game.gather(game.board[row][col] for row, col in move.cleared)
        game.score += points_for(move)
        game.count_click()
        _clear(game.board, move)
        _refill(game)
    return clicks


def replay(game: Game, clicks: list[Cell]) -> list[Cell]:
    """Play these clicks in a new game, and return those that it takes to win."""

    def next_move(game: Game) -> Move:
        click = clicks[game.clicks]
        return whole_move(game.board, click, region(game.board, click), game.settings)

    return play(game, next_move, len(clicks))


def _no_moves_yet(game: Game) -> Plan:
    points_left = max(0, game.settings.target - game.score)
    return Plan(None, game.board, 0, points_left, Counter(game.goals_left()))


def _clear(board: Board, move: Move) -> None:
    put(board, move.cleared, EMPTY)
    put(board, [move.click], move.booster or EMPTY)
    settle(board)


def _refill(game: Game) -> None:
    challenges.add_pieces(game)
    fill_gaps(game.board, challenges.USUAL_COLORS, game.rng)

"""Plays one version of a program from its first question to its last move."""

from dataclasses import replace

from gumdrop.marking.model.deals import ALWAYS_STEADY, Deal
from gumdrop.marking.model.moves import read_moves
from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.rules import cells, neighbors, region
from gumdrop.marking.model.source import Source
from gumdrop.marking.model.transcript import COLUMNS, LARGE, ROWS, TARGET, Board, Purpose
from gumdrop.marking.playing.clicking import Clicker
from gumdrop.marking.playing.endings import play_endings
from gumdrop.marking.playing.first_picture import first_reader
from gumdrop.marking.playing.game import LiveGame
from gumdrop.marking.playing.player import Player
from gumdrop.marking.playing.starting import find_openings, is_ready
from gumdrop.marking.playing.steering import find_steering
from gumdrop.marking.running.machine import Machine

_SMALLEST_PLAYED = 4  # rows or columns
_SWAPS_TRIED = 4
_LINE = 3  # like pieces, as games of swapping want


def play_program(machine: Machine, source: Source) -> Player:
    """Return the player, who has the transcript and can play any of its games again."""
    player = Player(machine, source)
    openings = find_openings(lambda setup: player.start(setup, Deal(), Purpose.OPENING))
    for game in openings:
        player.keep(game)
    if _can_be_played(openings[0]):
        _get_acquainted(player, [game for game in openings if _can_be_played(game)])
        Clicker(player).play()
        moves = read_moves(player.transcript, player.habits)
        if not any(move.gone and move.removed_rightly for move in moves):
            _try_swaps(player)
        elif TARGET not in openings[0].record.opening.missing:
            play_endings(player)
    player.transcript.obstacles = player.obstacles_met()
    return player


def _can_be_played(game: LiveGame) -> bool:
    opening = game.record.opening
    grid = opening.grid
    return bool(opening.waits and grid and not grid.outside and min(grid.size) >= _SMALLEST_PLAYED)


def _get_acquainted(player: Player, openings: list[LiveGame]) -> None:
    first, known = openings[0], player.known
    assert first.layout
    opening = first.record.opening
    player.answers = tuple(first.answers)
    player.setups = [game.setup for game in openings]
    has_a_largest = any(1 < limit < max(LARGE) for limit in opening.limits)
    if is_ready(opening) and not has_a_largest and not {ROWS, COLUMNS} & set(opening.missing):
        large = player.keep(player.start(replace(first.setup, size=LARGE), Deal(), Purpose.OPENING))
        if is_ready(large.record.opening):
            player.large_setup = large.setup
            openings = [*openings, large]
    known.layouts = {game.setup.size: game.layout for game in openings if game.layout}
    known.reader = first_reader(first.layout, first.first_windows)

    assert opening.grid
    player.steering = find_steering(first.dealt, opening.grid.view)
    player.is_steady = bool(opening.grid.view.special)
    if not player.steering:
        _keep_extras_away(player, first)
    _fix_its_choice_of_colors(player, first)
    _learn_where_it_waits(player)


def _keep_extras_away(player: Player, first: LiveGame) -> None:
    """A second draw for each cell may be putting bombs in some, and spoiling the order."""
    rows, cols = player.size_drawn(first.setup)
    suspects = [site for site, tokens in first.dealt.items() if len(tokens) >= rows * cols]
    for fixed in [{}, *({site: ALWAYS_STEADY} for site in suspects)]:
        game = player.start(first.setup, Deal(seed=1, steady=True, fixed=fixed), Purpose.OPENING)
        if game.view and (steering := find_steering(game.dealt, game.view)):
            player.steering, player.is_steady, player.fixed_draws = steering, True, dict(fixed)
            return


def _fix_its_choice_of_colors(player: Player, first: LiveGame) -> None:
    """Some games draw lots for their colours. We can only read those of the first game."""
    steering = player.steering
    others = {
        site: tokens for site, tokens in first.dealt.items() if steering and site != steering.site
    }
    for seed in (2, 3) if steering and others else ():
        game = player.start(first.setup, Deal(seed, steady=player.is_steady), Purpose.OPENING)
        again = find_steering(game.dealt, game.view) if game.view else None
        if steering and not (again and again.tokens == steering.tokens):
            few = len(first.dealt[steering.site]) // 2
            player.fixed_draws |= {
                site: tokens for site, tokens in others.items() if len(tokens) < few
            }
            return


def _learn_where_it_waits(player: Player) -> None:
    """After a click that removes nothing, a game is waiting for its next move."""
    game = player.start(player.setups[0], Deal(), Purpose.MOVES)
    board = game.view.board if game.view else ()
    lone = [cell for cell in cells(board) if len(region(board, cell)) == 1]
    for cell in lone[len(lone) // 2 :][:2]:
        if game.is_waiting:
            turn = game.click(cell, player.habits, just_once=True)
            if turn.after == turn.before:
                player.known.usual_waits.add(game.waits_at)


def _try_swaps(player: Player) -> None:
    for seed in range(_SWAPS_TRIED):
        game = player.keep(player.start(player.setups[0], Deal(seed), Purpose.SWAP))
        for cell in _line_making_swap(game.view.board) if game.view else ():
            if game.is_waiting:
                game.click(cell, player.habits, just_once=True)


def _line_making_swap(board: Board) -> tuple[Cell, ...]:
    for row, col in cells(board):
        for other in neighbors(board, (row, col), [(-1, 0), (1, 0)]):
            line = list(board[row])
            if line[col] != board[other[0]][col]:
                line[col] = board[other[0]][col]
                starts = range(max(0, col - _LINE + 1), min(col, len(line) - _LINE) + 1)
                if any(len(set(line[start : start + _LINE])) == 1 for start in starts):
                    return other, (row, col)
    return ()

"""Plays one version of a program from its first question to its last move."""

from dataclasses import replace

from gumdrop.marking.model.deals import ALWAYS_STEADY, Deal
from gumdrop.marking.model.moves import read_moves
from gumdrop.marking.model.requirements import R8
from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.rules import Size, cells, neighbors, region
from gumdrop.marking.model.source import Source
from gumdrop.marking.model.transcript import (
    COLUMNS,
    LARGE,
    LEAST_LARGE,
    ROWS,
    TARGET,
    Board,
    Opening,
    Purpose,
)
from gumdrop.marking.playing.clicking import Clicker
from gumdrop.marking.playing.endings import play_endings
from gumdrop.marking.playing.first_picture import first_reader
from gumdrop.marking.playing.game import LiveGame
from gumdrop.marking.playing.large_boards import play_large_boards
from gumdrop.marking.playing.long_game import play_a_long_game, try_a_long_press
from gumdrop.marking.playing.player import Player, Settled
from gumdrop.marking.playing.specials import click_special_pieces
from gumdrop.marking.playing.starting import find_openings, is_ready
from gumdrop.marking.playing.steering import find_steering
from gumdrop.marking.playing.twins import repeat_what_may_be_luck
from gumdrop.marking.running.machine import Machine

_SMALLEST_PLAYED = 4  # rows or columns
_SWAPS_TRIED = 4
_LINE = 3  # like pieces, as games of swapping want


def play_program(machine: Machine, source: Source, settled: Settled) -> Player:
    """Return the player, who has the transcript and can play any of its games again."""
    player = Player(machine, source, settled)
    machine.is_impatient = False  # no loop is called endless until it has had its whole limit
    openings = find_openings(lambda setup: player.start(setup, Deal(), Purpose.OPENING))
    for game in openings:
        player.keep(game)
    if _can_be_played(openings[0]):
        _get_acquainted(player, [game for game in openings if _can_be_played(game)])
        Clicker(player).play()
        moves = read_moves(player.transcript, player.habits)
        if any(move.gone and move.removed_rightly for move in moves):
            _play_on(player)
        else:
            repeat_what_may_be_luck(player)
            _try_swaps(player)
    player.transcript.obstacles = player.obstacles_met()
    machine.is_impatient = True
    return player


def _play_on(player: Player) -> None:
    """All this needs a game that can make a move."""
    settled = player.settled
    if not settled.large_boards:
        play_large_boards(player)
    if not settled.long_game:
        player.settled = settled._replace(long_game=play_a_long_game(player))
        try_a_long_press(player)
    repeat_what_may_be_luck(player)
    if R8 not in settled.requirements and player.transcript.games[0].opening.asking_for(TARGET):
        play_endings(player)
    click_special_pieces(player)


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
    if is_ready(opening) and not {ROWS, COLUMNS} & set(opening.missing):
        for size in _large_sizes(opening):
            large = player.keep(
                player.start(replace(first.setup, size=size), Deal(), Purpose.OPENING)
            )
            if is_ready(large.record.opening):
                player.large_setups.append(large.setup)
                openings = [*openings, large]
    known.layouts = {game.setup.size: game.layout for game in openings if game.layout}
    known.reader = first_reader(first.layout, first.first_windows)

    assert opening.grid
    player.steering = find_steering(first.dealt, opening.grid.view)
    player.has_long_odds = any(site.has_long_odds for site in first.dealt)
    player.is_steady = bool(opening.grid.view.special)
    if not player.steering:
        _keep_extras_away(player, first)
    _fix_its_choice_of_colors(player, first)
    _learn_where_it_waits(player)


def _large_sizes(opening: Opening) -> list[Size]:
    """Return a wide and a tall size, within any largest that it has named."""
    longest = min([max(LARGE), *(each for each in opening.limits if each >= max(opening.size))])
    shortest = min(*LARGE, longest - 1)
    return [(shortest, longest), (longest, shortest)] if longest >= LEAST_LARGE else []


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

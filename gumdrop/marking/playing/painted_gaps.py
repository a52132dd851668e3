"""Finds out whether a game paints its gaps like gumdrops, as one with no test for them does."""

from gumdrop.marking.model.moves import Move, read_game
from gumdrop.marking.model.transcript import Purpose
from gumdrop.marking.playing.player import Player


def find_painted_gaps(player: Player) -> frozenset[str]:
    """Return the values that stand for a gap on its board, and that its picture passes off."""
    games = player.transcript.played_for(Purpose.MOVES)
    first_moves = [move for game in games for move in read_game(game, player.habits)[:1]]
    for move in filter(_is_full_with_too_few_dealt, first_moves):
        game = player.replay(move.game, None)
        if not (game.is_waiting and game.view):
            continue
        watch = game.watch(move.turn.cell, player.habits)
        if watch.cells_left_empty and game.view:
            held = game.run.values_held(watch.aim)
            usual = {color for line in move.turn.before.board for color in line}
            shown = [color for line in game.view.board for color in line]
            return frozenset(held[c] for c in watch.cells_left_empty if held and shown[c] in usual)
    return frozenset()


def _is_full_with_too_few_dealt(move: Move) -> bool:
    turn = move.turn
    if turn.crash:  # then the picture is only the last one
        return False
    return bool(turn.after and not turn.after.gaps and turn.draws < len(move.gone))

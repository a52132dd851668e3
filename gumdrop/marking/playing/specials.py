"""Brings out the bombs and presents that all other games keep away, and clicks on them."""

from gumdrop.marking.model.deals import Deal
from gumdrop.marking.model.mistakes import Mistake
from gumdrop.marking.model.moves import read_moves
from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.transcript import Purpose, View
from gumdrop.marking.playing.game import LiveGame
from gumdrop.marking.playing.player import Player

_PLACES = frozenset({"top", "bottom", "left", "right", "middle"})
_MOST_GAMES = 12
_GAMES_TO_FIND_ONE = 2
_MOST_CLICKS = 4


def click_special_pieces(player: Player) -> None:
    moves = read_moves(player.transcript, player.habits)
    if any(move.mistake is Mistake.GAPS and move.is_wrong for move in moves) or not _may_have_some(
        player
    ):
        return
    untried = set(_PLACES)
    for number in range(_MOST_GAMES):
        has_none = number >= _GAMES_TO_FIND_ONE and untried == _PLACES
        if has_none or not untried or player.machine.is_spent:
            return
        # Large regions too, as some games give a bomb for one.
        deal = Deal(number, streaks=0.6 * (number % 2), favors_the_rare=True)
        game = player.keep(player.start(player.setups[0], deal, Purpose.SPECIALS))
        untried -= _play(player, game, untried)
        if game.run.crash:
            return


def _may_have_some(player: Player) -> bool:
    turns = [turn for game in player.transcript.games for turn in game.turns]
    has_shown_one = any(turn.after and turn.after.special for turn in turns)
    draws_for_more = player.habits.obeys_refill and any(t.draws > t.steered for t in turns)
    return has_shown_one or draws_for_more or player.is_steady or player.has_long_odds


def _play(player: Player, game: LiveGame, untried: set[str]) -> set[str]:
    """Return the places at which a special piece was clicked."""
    tried: set[str] = set()
    for _ in range(_MOST_CLICKS):
        view = game.view
        if not (game.is_waiting and view):
            break
        wanted = [cell for cell in view.unusual if _places(cell, view) & untried - tried]
        if wanted:
            tried |= _places(wanted[-1], view)
            game.click(wanted[-1], player.habits, just_once=True)
        elif not view.unusual and (regions := player.habits.regions_on(view)):
            game.click(regions[0], player.habits)
        else:
            break
    return tried


def _places(cell: Cell, view: View) -> set[str]:
    row, col = cell
    edges = {
        "top": row == 0,
        "bottom": row == len(view.board) - 1,
        "left": col == 0,
        "right": col == len(view.board[0]) - 1,
    }
    return {name for name, is_there in edges.items() if is_there} or {"middle"}

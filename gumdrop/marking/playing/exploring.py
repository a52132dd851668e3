"""Plays until every situation has come up, and plays again whatever looked wrong."""

import re
from dataclasses import replace

from gumdrop.marking.playing.game import Game, Table, Turn
from gumdrop.marking.playing.record import Record, color_of, matches
from gumdrop.marking.playing.situations import (
    ALL,
    NEEDED_SIZES,
    SIZES,
    Rule,
    removals,
    removed,
    situations,
    size_name,
)
from gumdrop.marking.playing.steering import deal_for
from gumdrop.marking.results import Cell
from gumdrop.marking.rules import cells, fallen
from gumdrop.marking.seeing.sight import View

_MOST_GAMES = 70
_PATIENCE = 12  # games
_MOST_CLICKS = 12  # in one game
_ENOUGH_FAULTS = 25
_ENDING = re.compile(r"you (win|won)|winner|congrat|game over|victory")


def explore(table: Table) -> Record:
    record = Record(steered=table.steering is not None)
    wanted, faults = set(ALL), 0
    for number in range(_MOST_GAMES):
        if not wanted or faults >= _ENOUGH_FAULTS or table.stage.is_spent:
            break
        turns = _play(table, record, number, wanted).turns
        faults += sum(record.is_wrong(turn) or bool(turn.crash) for turn in turns)
        telling = [
            t for t in record.turns if t.crash or not (record.is_last(t) or record.is_tainted(t))
        ]
        wanted = ALL - record.situations(telling)
        if sum(map(record.is_last, record.turns)) >= 2 * _PATIENCE:  # it ends far too soon
            break
        if number >= _PATIENCE and len(wanted - SIZES) <= 2:  # the rest is not worth the time
            wanted &= {f"size {size}" for size in NEEDED_SIZES}
    _repeat_in_other_colors(table, record)
    return record


def _play(table: Table, record: Record, number: int, wanted: set[str]) -> Game:
    setup = table.setups[number % len(table.setups)]
    game = Game(table, setup, deal_for(table, table.size_drawn(setup), number))
    record.games.append(game)
    wanted = set(wanted)
    while game.waiting and game.view and _is_settled(game.view) and len(game.turns) < _MOST_CLICKS:
        if (cell := _best_click(game.view, record.rule, wanted)) is None:
            break
        turn = game.click(cell)
        if _has_halted(game, record, turn) or _has_left_board(table, record, turn):
            break
        record.note(turn)
        wanted -= record.situations([turn])
        if record.is_last(turn) or record.is_tainted(turn):
            break
    return game


def _has_halted(game: Game, record: Record, turn: Turn) -> bool:
    """Find out whether this click failed because an earlier move had ended the game."""
    moves = [each for each in game.turns[:-1] if each.after != each.before]
    if turn.crash or not moves:
        return False
    if turn.over or not turn.result:
        halted = all(board == turn.before for board in turn.shown) and not record.gone(turn)
        halted = halted or turn.draws == 0
    else:
        halted = bool(record.gone(turn)) and turn.after == turn.before and turn.draws == 0
        for cell in playable(turn.view, record.rule, turn.cell)[:3] if halted else ():
            halted = halted and (
                not game.waiting or game.click(cell, turn.view).after == turn.before
            )
        del game.turns[game.turns.index(turn) + 1 :]
        game.view = None if game.view != turn.result else game.view  # a probe moved: stop here
    if halted:
        record.halted.add(moves[-1])
        del game.turns[game.turns.index(moves[-1]) + 1 :]
    return halted


def _has_left_board(table: Table, record: Record, turn: Turn) -> bool:
    """Find out whether a message in place of the board is the end, or only an interlude."""
    game = turn.game
    if turn.over or not record.gone(turn) or record.is_right(turn) or not turn.news:
        return False
    if not turn.result and not table.has_interludes:
        back = game.click(turn.cell, turn.view).after
        game.turns.pop()
        if back and matches(turn.before, record.gone(turn), back):
            table.has_interludes = True
            record.games.remove(game)
            return True
    if not turn.result or any(map(_ENDING.search, turn.news)) or _is_last_screen(turn):
        record.halted.add(turn)
    return turn in record.halted


def _is_last_screen(turn: Turn) -> bool:
    """A picture such as confetti can pass for a ruined board, but the next click closes it."""
    assert turn.result
    if 2 * len(turn.result.gaps) < len(turn.before) * len(turn.before[0]) or turn.view.gaps:
        return False
    probe = turn.game.click(turn.cell, turn.view)
    turn.game.turns.pop()
    turn.game.view = None  # the probe may have made a move
    return probe.over and not probe.crash


def playable(view: View, rule: Rule, unlike: Cell | None = None) -> list[Cell]:
    """Return a cell of each ordinary region, the lowest first, as a move there shows most."""
    seen = set(removed(view.board, unlike, rule)) if unlike else set()
    found = []
    for cell in reversed(list(cells(view.board))):
        gone = removed(view.board, cell, rule)
        if gone and cell not in seen and not gone & view.odd:
            found.append(cell)
            seen |= gone
    return found


def _best_click(view: View, rule: Rule, wanted: set[str]) -> Cell | None:
    gone = removals(view.board, rule)
    if wanted <= SIZES and not wanted & {size_name(len(region)) for region in gone.values()}:
        return None
    offers = situations(view.board, rule)

    def worth(cell: Cell) -> float:
        if cell in view.odd or view.board[cell[0]][cell[1]] is None:
            return 0
        new = offers[cell] & wanted
        return len(new) + (len(gone[cell]) ** 2 if new & SIZES else 0)  # large ones break easily

    best = max(cells(view.board), key=worth)
    return best if worth(best) else None


def _is_settled(view: View) -> bool:
    return not view.gaps or tuple(map(tuple, fallen(view.board, set(view.gaps)))) == view.board


def _repeat_in_other_colors(table: Table, record: Record) -> None:
    """What goes wrong with one colour alone may be that colour's special power."""
    for attempt in range(3 if table.steering else 15):
        wrong = [turn for turn in record.turns if record.is_wrong(turn)]
        if len(set(map(color_of, wrong))) != 1 or table.stage.is_spent:
            return
        if not table.steering:
            _play(table, record, _MOST_GAMES + attempt, record.situations(wrong))
            continue
        old = wrong[attempt % len(wrong)].game
        record.games.append(game := replay(table, old, attempt + 1))
        for turn in game.turns:
            record.note(turn)


def replay(table: Table, old: Game, shift: int) -> Game:
    """Make the same clicks on the same boards, in other colours."""
    game = Game(table, old.setup, replace(old.deal, shift=old.deal.shift + shift))
    for turn in old.turns:
        if game.waiting and game.view and _is_settled(game.view):
            game.click(turn.cell)
    return game

"""Plays games again to targets that they reach, to see whether they end there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gumdrop.marking.model.moves import Move, read_game, read_moves, read_turn
from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.rules import cells
from gumdrop.marking.model.scores import Gauge, find_gauge, scores_in
from gumdrop.marking.model.situations import DIGITS, Joining, removed_by
from gumdrop.marking.model.transcript import Game, Purpose, View
from gumdrop.marking.playing.boards import marathon
from gumdrop.marking.playing.clicking import is_fit_to_go_on
from gumdrop.marking.playing.game import LiveGame
from gumdrop.marking.playing.player import Player
from gumdrop.marking.playing.questions import Setup

_HIGH_SCORE = 10 ** (DIGITS[-1] - 1) + 100
_MOST_MARATHON_CLICKS = 120
_IDLE_CLICKS = 3  # that a game may want before it closes
_PLAYING_CLICKS = 2
_STEP = 10  # a game may take only targets that are multiples of it
_PLEASANT_TARGET = 3  # digits, for a person who wants to try the game


class Choice(NamedTuple):
    game: Game
    clicks: int
    target: int


def play_endings(player: Player) -> None:
    gauge = find_gauge(read_moves(player.transcript, player.habits))
    enough = min(_HIGH_SCORE, player.setups[0].target // 2)
    if _play_marathon(player, player.setups[0], gauge) < enough and player.large_setups:
        # One move on a large board is enough. A fault may spoil it from one side and not another.
        rows, cols = player.large_setups[0].size
        for start in ((rows - 1, cols - 1), (0, 1), (rows - 1, 1)):
            if _play_marathon(player, player.large_setups[0], gauge, start) >= enough:
                break

    games = player.transcript.played_for(Purpose.MOVES)
    runs = [_sound_start(read_game(game, player.habits)) for game in games if not game.repeats]
    reached = [(moves[0].game, scores_in(moves, gauge)) for moves in runs if moves]
    for digits in DIGITS:
        for is_exact in (True, False):
            choices = [
                Choice(game, number + 1, target)
                for game, scores in reached
                for number, target in _targets(scores, digits, is_exact)
            ]
            if choices and not player.machine.is_spent:
                # After another move, a target also shows that the game does not end too soon.
                choice = min(
                    choices, key=lambda each: (_is_first_move(each), each.clicks, -each.target)
                )
                live = _try_target(player, choice)
                if live.record.turns and (digits <= _PLEASANT_TARGET or not player.answers):
                    player.answers = tuple(live.answers)


def _is_first_move(choice: Choice) -> bool:
    return all(turn.after == turn.before for turn in choice.game.turns[: choice.clicks - 1])


def _sound_start(moves: Sequence[Move]) -> list[Move]:
    """Return a game's moves, as far as it was surely going on and its score is to be trusted."""
    sound = []
    for move in moves:
        if not (move.is_judged and move.removed_rightly):
            break
        sound.append(move)
    return sound


def _targets(scores: Sequence[int], digits: int, is_exact: bool) -> Iterator[tuple[int, int]]:
    """Yield each move that is the first to reach some target of so many digits, and that target."""
    highest = 0
    for number, score in enumerate(scores):
        just_above = max(highest + (1 if digits % 2 else _STEP), 10 ** (digits - 1))
        target = score if is_exact else just_above
        if len(str(target)) == digits and highest < target and (is_exact or target < score):
            yield number, target
        highest = max(highest, score)


def _play_marathon(
    player: Player, setup: Setup, gauge: Gauge | None, start: Cell | None = None
) -> int:
    """Play for a score of five digits, and return the score that was reached."""
    size, habits = player.size_drawn(setup), player.habits
    first = []
    deal = replace(player.lucky_deal(0), streaks=0.9)
    if player.steering:
        plan = marathon(size, len(player.steering.tokens), habits.rules)
        deal, first = player.planned_deal(plan, size, size[0]), [start] if start else plan.clicks
    game = player.keep(player.start(setup, deal, Purpose.MOVES))
    score = 0
    for number in range(_MOST_MARATHON_CLICKS):
        if not (game.is_waiting and game.view) or player.machine.is_spent:
            break
        options = first[number:] or player.habits.regions_on(game.view)
        if not options:
            break
        game.click(options[0], habits)
        move = read_turn(game.record, number, habits, game.tally_before)
        if not move.removed_rightly:
            break
        score = scores_in([move], gauge)[0]
        has_no_hope = move.tally > _HIGH_SCORE and score < move.tally / _STEP**2
        if score > _HIGH_SCORE or has_no_hope or not is_fit_to_go_on(move):
            break
    return score


def _try_target(player: Player, choice: Choice) -> LiveGame:
    live = player.keep(player.with_target(choice.game, choice.target))
    live.record.repeats, live.record.repeated_clicks = choice.game, choice.clicks
    turns = choice.game.turns[: choice.clicks]
    if not (live.is_waiting and live.view and live.view.board == turns[0].before.board):
        return live
    for turn in turns:
        if live.is_waiting:
            live.click(turn.cell, player.habits)
    assert turns[-1].after
    _probe(player, live, turns[-1].after)
    return live


def _probe(player: Player, live: LiveGame, view: View) -> None:
    """Clicks on a lone gumdrop let a finished game close, and earn nothing in one that is not."""
    habits = player.habits
    board = habits.seen(view.board)
    lone = [
        (row, col)
        for row, col in cells(board)
        if 0 < row < len(board) - 1 and 0 < col < len(board[0]) - 1 and board[row][col]
        if (row, col) not in view.special
        if not removed_by(board, (row, col), Joining(habits.joining.to_start), habits.rules)
    ]
    playable = (player.habits.regions_on(view) * _PLAYING_CLICKS)[:_PLAYING_CLICKS]
    for cell in lone[:1] * _IDLE_CLICKS + playable:
        if not live.is_waiting:
            return
        turn = live.click(cell, habits)
        if turn.after != turn.before:
            return

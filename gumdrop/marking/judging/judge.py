"""The judgement of one transcript, on all eight requirements."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gumdrop.marking.judging.clicks import judge_clicks, judge_crashes
from gumdrop.marking.judging.ending import judge_ending
from gumdrop.marking.judging.moves import BOMBS, EXTRAS, Habits, Move, habits_of, read_moves
from gumdrop.marking.judging.opening import judge_opening
from gumdrop.marking.judging.other_games import why_another_game
from gumdrop.marking.judging.rulings import Rulings, quoted, unsure
from gumdrop.marking.judging.score import Gauge, find_gauge, judge_score
from gumdrop.marking.results import REQUIREMENTS, Verdict
from gumdrop.marking.rules import Rules
from gumdrop.marking.transcript import TARGET, Purpose, Transcript


@dataclass(frozen=True)
class Judgement:
    rulings: Rulings
    habits: Habits
    moves: Sequence[Move] = ()
    gauge: Gauge | None = None
    challenges: tuple[str, ...] = ()
    is_another_game: bool = False

    def having(self, verdict: Verdict) -> list[str]:
        return sorted(name for name, each in self.rulings.items() if each.verdict is verdict)


def judge(transcript: Transcript, rules: Rules) -> Judgement:
    habits = habits_of(transcript.played_for(Purpose.MOVES), rules)
    moves = read_moves(transcript, habits)
    first = transcript.games[0]
    if reason := why_another_game(transcript, moves):
        ruling = unsure(f"It may be another game or assignment: {reason}.").seen_in(first)
        return Judgement(dict.fromkeys(REQUIREMENTS, ruling), habits, is_another_game=True)

    rulings = judge_opening(transcript.played_for(Purpose.OPENING))
    gauge = find_gauge(moves)
    if any(move.is_judged for move in moves):
        rulings |= judge_clicks(moves, habits)
    if gauge:
        rulings["R7"] = judge_score(gauge, moves, rules)
    if ending := judge_ending(transcript, moves, habits, gauge):
        rulings["R8"] = ending
    for name, crash in judge_crashes(moves).items():
        rulings[name] = crash
    _doubt_a_guessed_target(rulings, transcript)
    return Judgement(rulings, habits, moves, gauge, _challenges(transcript, moves, habits))


def _doubt_a_guessed_target(rulings: Rulings, transcript: Transcript) -> None:
    """A guess at a question earns a pass only if the game then ends at the number that we gave."""
    first = transcript.games[0]
    question = first.opening.asking_for(TARGET)
    ending = rulings.get("R8")
    if question is None or question.understood or (ending and ending.verdict is Verdict.PASSED):
        return
    doubt = f"We could not tell whether {quoted(question.text)} asks for the score to play to."
    if "R2" in rulings and rulings["R2"].verdict is Verdict.PASSED:
        rulings["R2"] = unsure(doubt).seen_in(first)
    if ending and not ending.crash:
        rulings["R8"] = replace(ending, doubt=doubt)


def _challenges(transcript: Transcript, moves: Sequence[Move], habits: Habits) -> tuple[str, ...]:
    seen = {move.aside for move in moves if not move.is_last} & EXTRAS
    if any(move.turn.before.special for move in moves) and _has_rare_pieces(transcript):
        seen.add(BOMBS)
    if habits.joining.to_spread:
        seen.add("diagonals")
    return tuple(sorted(seen))


def _has_rare_pieces(transcript: Transcript) -> bool:
    """Return whether unusual pieces are too rare to be just a white or a black gumdrop."""
    grids = [game.opening.grid for game in transcript.played_for(Purpose.OPENING)]
    views = [grid.view for grid in grids if grid]
    colors = {color for view in views for line in view.board for color in line}
    cells = sum(len(view.board) * len(view.board[0]) for view in views)
    return 2 * len(colors) * sum(len(view.special) for view in views) < cells

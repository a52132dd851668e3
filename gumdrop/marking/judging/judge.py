"""The judgement of one transcript, on all eight requirements."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gumdrop.marking.judging.clicks import judge_clicks, judge_crashes
from gumdrop.marking.judging.ending import judge_ending
from gumdrop.marking.judging.opening import judge_opening
from gumdrop.marking.judging.other_games import other_game
from gumdrop.marking.judging.score import judge_a_lost_score, judge_score
from gumdrop.marking.judging.specials import has_working_specials, judge_specials
from gumdrop.marking.model.findings import (
    Doubt,
    Failure,
    Findings,
    Pass,
    Reason,
    Unclear,
    found,
)
from gumdrop.marking.model.moves import (
    BOMBS,
    EXTRAS,
    Aside,
    Habits,
    Move,
    habits_of,
    read_game,
    read_moves,
)
from gumdrop.marking.model.requirements import OPENING, R2, R4, R7, R8, STAGES, Requirement
from gumdrop.marking.model.rules import Rules
from gumdrop.marking.model.scores import Gauge, find_gauge
from gumdrop.marking.model.transcript import TARGET, Game, Purpose, Transcript


@dataclass(frozen=True)
class Judgement:
    transcript: Transcript
    findings: Findings
    habits: Habits
    moves: Sequence[Move] = ()
    gauge: Gauge | None = None
    apart_from_crashes: Findings = field(default_factory=dict)  # whose stage is only a guess

    @cached_property
    def passes(self) -> set[Requirement]:
        return {name for name, each in self.findings.items() if isinstance(each.kind, Pass)}

    @cached_property
    def faults(self) -> list[Requirement]:
        """Those that seem to fail. One may follow from another, so the likely cause leads."""

        def order(name: Requirement) -> tuple[Requirement, int, Requirement]:
            finding = self.findings[name]
            is_in_a_move = name in STAGES or (name not in OPENING and finding.crash)
            return R4 if is_in_a_move else name, -finding.weight, name

        failed = [name for name, each in self.findings.items() if isinstance(each.kind, Failure)]
        return sorted(failed, key=order)

    @property
    def extras(self) -> set[Aside]:
        seen = {move.aside for move in self.moves if move.aside and not move.is_last} & EXTRAS
        if judge_specials(self.transcript):
            return seen - {BOMBS}
        has_pieces = any(move.turn.before.special for move in self.moves)
        if has_pieces and _has_rare_pieces(self.transcript):
            return seen | {BOMBS}
        has_bombs = has_working_specials(self.transcript, self.habits, self.gauge)
        return seen | {BOMBS} if has_bombs else seen


def judge(transcript: Transcript, rules: Rules) -> Judgement:
    habits = habits_of(transcript.played_for(Purpose.MOVES), rules)
    moves = read_moves(transcript, habits)
    if kind := other_game(transcript, moves):
        finding = found(kind).seen_in(transcript.games[0])
        return Judgement(transcript, dict.fromkeys(Requirement, finding), Habits(rules))
    gauge = find_gauge(moves)
    findings = judge_opening(transcript.played_for(Purpose.OPENING))
    in_play = _judge_play(transcript, moves, habits, gauge)
    findings |= in_play | judge_crashes(moves)
    _doubt_a_guessed_target(findings, transcript)
    is_right = not any(isinstance(each.kind, Failure) for each in findings.values())
    if is_right and (unfinished := judge_specials(transcript)):
        findings[R4] = unfinished
    return Judgement(transcript, findings, habits, moves, gauge, in_play)


def judge_one_game(game: Game, earlier: Judgement) -> Judgement:
    """Judge one game of a changed copy, going by what a whole play showed of the program's ways."""
    transcript, habits = Transcript([game]), earlier.habits
    moves = read_game(game, habits)
    gauge = earlier.gauge or find_gauge(moves)
    findings = _judge_play(transcript, moves, habits, gauge) | judge_crashes(moves)
    if not moves:
        findings = judge_opening([game]) | findings
    return Judgement(transcript, findings, habits, moves, gauge)


def _judge_play(
    transcript: Transcript, moves: Sequence[Move], habits: Habits, gauge: Gauge | None
) -> Findings:
    findings = judge_clicks(moves, habits) if any(move.is_judged for move in moves) else {}
    ending = judge_ending(transcript, moves, habits, gauge)
    if ending:
        findings[R8] = ending
    if gauge:
        findings[R7] = judge_score(gauge, moves, habits.rules)
    elif score := judge_a_lost_score(moves, habits.rules):
        findings[R7] = score
        if ending and Doubt(Reason.UNKNOWN_SCORE) in ending.doubts:
            del findings[R8]  # with a wrong score, it cannot end where we expect
    return findings


def _doubt_a_guessed_target(findings: Findings, transcript: Transcript) -> None:
    """A guess at a question earns a pass only if the game then ends at the number that we gave."""
    first = transcript.games[0]
    question, ending = first.opening.asking_for(TARGET), findings.get(R8)
    if question is None or question.understood or (ending and ending.kind is Pass.ENDS):
        return
    if R2 in findings and findings[R2].kind is Pass.ASKS:
        unclear = found(Unclear.QUESTION_UNCLEAR, questions=[question], roles=(TARGET,))
        findings[R2] = unclear.seen_in(first)
    if ending and not ending.crash:
        findings[R8] = ending.doubted(Doubt(Reason.GUESSED_ANSWER, question))


def _has_rare_pieces(transcript: Transcript) -> bool:
    """Return whether unusual pieces are too rare to be just a white or a black gumdrop."""
    grids = [game.opening.grid for game in transcript.played_for(Purpose.OPENING)]
    views = [grid.view for grid in grids if grid]
    colors = {color for view in views for line in view.board for color in line}
    cells = sum(len(view.board) * len(view.board[0]) for view in views)
    return 2 * len(colors) * sum(len(view.special) for view in views) < cells

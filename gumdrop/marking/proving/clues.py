"""Plays the game of a failure once more, to see what its code does there."""

from functools import cached_property

from gumdrop.marking.judging.clicks import is_vague
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import parsed
from gumdrop.marking.model.findings import Finding
from gumdrop.marking.model.mistakes import Mistake
from gumdrop.marking.model.requirements import R4, R7, R8, STAGES, Requirement
from gumdrop.marking.model.situations import NO_FALL
from gumdrop.marking.model.source import Line, Lines
from gumdrop.marking.model.watch import Watch
from gumdrop.marking.placing.place import Seen, place_of
from gumdrop.marking.placing.score import shows_the_points_wrong
from gumdrop.marking.proving.copies import Copy, Probe


class Clues:
    """For one fault of one copy."""

    def __init__(self, copy: Copy, seen_as: Requirement, finding: Finding) -> None:
        assert finding.game
        self.copy, self.seen_as, self.finding = copy, seen_as, finding
        self.witness = Probe(copy, finding.game, finding.turn)
        if seen_as in STAGES or finding.crash:  # a score and an ending rest on the moves before
            self.witness = self.witness.shortened()
        self.watch = self._watch_it()
        self._other_watch: Watch | None = None  # of a move that may be right, to see who does what
        if self.watch and not self.watch.has_the_board and self.witness.last_turn:
            self._take_an_earlier_witness()

    def _watch_it(self) -> Watch | None:
        turn = self.witness.last_turn
        if self.seen_as is R8 and self.finding.move:
            turn = self.finding.move.number
        return None if turn is None else self.copy.player.watch(self.witness.game, turn)

    def _take_an_earlier_witness(self) -> None:
        """Its picture may have parted from its board by then. Before the first move it has not."""
        for move in self.copy.judgement.moves:
            is_alike = move.is_wrong and move.mistake and move.mistake.requirement is self.seen_as
            if is_alike and move.gone and not move.number and not self.finding.crash:
                self.witness = Probe(self.copy, move.game, 0)
                self.watch = self._watch_it()
                return
        for move in self.copy.judgement.moves if self.seen_as in STAGES else ():
            if move.gone and not move.number and NO_FALL not in move.situations:
                self._other_watch = self.copy.player.watch(move.game, 0)
                return

    @cached_property
    def stage(self) -> Requirement | None:
        """The stage of a wrong move at which the program's own board went wrong."""
        is_a_wrong_move = self.seen_as in STAGES and not self.finding.crash
        stage = self.watch.wrong_stage if is_a_wrong_move and self.watch else None
        return stage if stage is self.seen_as or is_vague(self.finding) else None

    @property
    def is_witnessed(self) -> bool:
        """Whether its code was seen to do that wrong thing, whatever else may be wrong."""
        gain = self.finding.fields.get("gain")
        if self.seen_as is R7 and gain and self.watch:
            may_be_our_count = self.copy.source.has_right_steps and gain.suits_a_larger_region
            if may_be_our_count or (R4 in self.copy.faults and gain.excess > 0):
                return False  # it may have been given the wrong count
            ends_rightly = self.copy.judgement.gauge is None and R8 in self.copy.passes
            return shows_the_points_wrong(self.watch, self.finding, ends_rightly)
        return self.stage is not None

    @property
    def needs_a_large_board(self) -> bool:
        first = self.copy.judgement.transcript.games[0]
        return self.witness.game.opening.is_large and not first.opening.is_large

    @property
    def shows_no_code(self) -> bool:
        """Whether no code was seen even to try the stage that fails."""
        if self.seen_as not in STAGES or self.finding.crash or self.line:
            return False
        return self._has_no_code_for_a_move or bool(self.watch and self.watch.writes)

    @cached_property
    def _has_no_code_for_a_move(self) -> bool:
        """Whether a click does nothing, and nothing that follows one could change a board."""
        if self.finding.fields.get("mistake") is not Mistake.NOTHING:
            return False
        codes = parsed(self.copy.source)
        loops = [(code, loop) for code in codes for loop in roles.click_loops(code)]
        return (
            len(codes) == 1
            and bool(loops)
            and not any(roles.may_change_a_board(*each) for each in loops)
        )

    @cached_property
    def line(self) -> Line | None:
        finding, seen = self.finding, Seen(())
        if self._has_no_code_for_a_move:
            return None
        if not finding.crash:
            seen = self._seen()
        return place_of(self.copy.source, self.stage or self.seen_as, finding, seen)

    @cached_property
    def run_in_the_opening(self) -> Lines:
        return self.copy.lines_run(self.witness.game, None)

    def _seen(self) -> Seen:
        if watch := self._other_watch or self.watch:
            return Seen({event.stack[-1].place for event in watch.events}, watch)
        run = self.copy.player.replay(self.witness.game, None, traced=True).run
        return Seen(run.lines_run(), grids=run.grids_held())

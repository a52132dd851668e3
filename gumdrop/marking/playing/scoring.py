"""Judges R7 and R8. A score that is shown can be read; any other is found from where games end."""

import re
from collections import Counter
from dataclasses import dataclass, field

from gumdrop.marking.playing.endings import Trial, try_target
from gumdrop.marking.playing.exploring import replay
from gumdrop.marking.playing.game import Table, Turn
from gumdrop.marking.playing.moves import pictures
from gumdrop.marking.playing.record import Record
from gumdrop.marking.playing.situations import NEEDED_SIZES
from gumdrop.marking.playing.verdicts import Findings, failed, having, passed, unsure
from gumdrop.marking.results import Finding, Picture, Verdict
from gumdrop.marking.rules import calc_points
from gumdrop.marking.seeing.scoreboard import score_after, shows

_STEP = 10  # every score is a multiple of it
_LOWEST_CAP = 100  # a smaller bound is not on the target
_OWN_ENDINGS = re.compile(r"moves|time|lives|turns|bomb|lose|lost")
_PLAIN_ENDINGS = re.compile(r"again|enter|win|won|over")
_OFFERS_TO_STOP = re.compile(r"continue|keep|go on|\bor\b.*(?:quit|stop)")
_BONUS = re.compile(r"bonus|combo|streak|lucky|penalty", re.I)


@dataclass
class Scoring:
    table: Table
    record: Record
    removal_is_right: bool  # so a move counts even if what followed was wrong
    has_target: bool
    moves: list[Turn] = field(init=False)  # those after which the right score is known
    _refused: int = 0  # the highest target that was too low for it

    def __post_init__(self) -> None:
        self.moves = []
        for game in self.record.games:
            for turn in game.turns:
                sound = self.record.is_right(turn) or (self.removal_is_right and turn.result)
                if not sound or turn.crash or self.record.is_tainted(turn):
                    break
                if self.record.gone(turn) and not self.record.wins(turn):
                    self.moves.append(turn)

    def judge(self) -> Findings:
        if not self.moves:
            early = self._judge_early_end() if self.has_target else None
            return {"R8": early} if early else {}
        totals = {move: self.record.total(move) for move in self.moves}
        in_play = {move: total for move, total in totals.items() if not self.record.is_last(move)}
        added_up = any(total != self._gain(move) for move, total in in_play.items())
        if paid := self._judge_lone_clicks():
            return {"R7": paid}
        if added_up and shows(in_play):
            found = {"R7": self._right_points(list(in_play), "The score that it shows")}
            ending = self._judge_early_end() or self._judge_ending(in_play)
        elif (ending := self._judge_early_end()) or not self.has_target:
            found = self._judge_shown_alone()
        else:
            return self._judge_by_endings()
        return {**found, "R8": ending} if ending and self.has_target else found

    def _size(self, move: Turn) -> int:
        return len(self.record.gone(move))

    def _gain(self, move: Turn) -> int:
        return calc_points(self._size(move))

    def _follows_lone(self, move: Turn) -> bool:
        return not all(map(self.record.gone, move.game.turns[: move.game.turns.index(move)]))

    def _picture(self, move: Turn) -> Picture:
        return pictures(self.record, move)[0]

    def _try(self, move: Turn, target: int, idle_clicks: int = 2) -> Trial | None:
        if target <= self._refused:
            return None
        trial = try_target(self.table, self.record, move, target, idle_clicks)
        if trial is None and target < 500 and self.table.was_refused:
            self._refused = target
        return trial

    def _right_points(self, moves: list[Turn], how: str) -> Finding:
        if missing := sorted(set(NEEDED_SIZES) - set(map(self._size, moves))):
            sizes = ", ".join(map(str, missing))
            return unsure(f"{how} is right so far, but we could not try a region of {sizes}.")
        return passed(f"{how} is right for regions of 4, 5, 9, 10 and others, and adds up.")

    def _judge_lone_clicks(self) -> Finding | None:
        """Return a fault if the score that it shows goes up over clicks that remove nothing."""
        for move in self.moves:
            earlier = move.game.turns[: move.game.turns.index(move)]
            lone = [turn for turn in earlier if not self.record.gone(turn)]
            extra = (score_after(move) or 0) - self.record.total(move)
            others = [m for m in self.moves if not self._follows_lone(m)]
            if (
                lone
                and extra > 0
                and others
                and all(score_after(m) == self.record.total(m) for m in others)
            ):
                sentence = "A click on a lone gumdrop earns nothing, but its score went up."
                return failed(sentence, self._picture(lone[0]))
        return None

    def _judge_early_end(self) -> Finding | None:
        record = self.record
        for move in record.turns:
            stopped = (move.over or move in record.halted) and not move.crash
            ran_out = move.view.gaps  # a board that is never refilled can leave no move
            if stopped and not (ran_out or record.wins(move) or record.is_excused(move)):
                shown, target = score_after(move), move.game.setup.target
                if shown is not None and shown >= target:
                    continue  # the points are at fault
                sentence = f"With a target of {target}, the game ended at {record.total(move)}."
                if excuse := self._reason_to_stop(move):
                    return unsure(f"{sentence} {excuse}", self._picture(move))
                return failed(sentence, self._picture(move))
        return None

    def _reason_to_stop(self, move: Turn) -> str:
        """Return why a right game may have ended short of the target."""
        total, news = self.record.total(move), "\n".join(move.news)
        reached = range(max(_LOWEST_CAP, total - self._gain(move) + 1), total + 1)
        if any(limit in reached for limit in move.game.interview.limits):
            return "It may allow no higher target."
        if move.asked and (_OFFERS_TO_STOP.search(news) or not _PLAIN_ENDINGS.search(news)):
            return "It may have taken our answer to its question for a wish to stop."
        return "It may have a limit of its own." if _OWN_ENDINGS.search(news) else ""

    def _judge_ending(self, scores: dict[Turn, int], trusted: bool = True) -> Finding | None:
        """Hit a target exactly, pass one, and stop just short of one. The scores are its own."""
        later = [move for move in scores if move is not move.game.turns[0] and scores[move] > 20]
        choices = sorted(
            later or scores, key=lambda move: (scores[move] < 200, move.game.turns.index(move))
        )
        for move in choices[:4] if self.has_target else ():
            score = scores[move]
            exact = self._try(move, score, 3)
            if exact is None:
                continue
            if fault := self._ending_fault(exact, score):
                return fault
            short = score + (_STEP if trusted else 10 * _STEP)  # an idle click may earn it points
            trials = self._try(move, score - _STEP, 0), self._try(move, short, 1)
            faults = (self._ending_fault(trial, score) for trial in trials if trial)
            right = "It ends on reaching the target exactly or passing it, and not before."
            return next(filter(None, faults), passed(right))
        return None

    def _ending_fault(self, trial: Trial, score: int) -> Finding | None:
        picture = self._picture(trial.move)
        if trial.crash:
            return trial.crash.finding(f"on reaching a target of {trial.target}", picture)
        if trial.ended == (score >= trial.target):
            return None
        what = "the game ended" if trial.ended else "the game went on"
        return failed(f"With a target of {trial.target} and a score of {score}, {what}.", picture)

    def _shown(self) -> dict[Turn, int]:
        return {move: score for move in self.moves if (score := score_after(move)) is not None}

    def _judge_shown_alone(self) -> Findings:
        """With no ending to go by, fail a score only if no reading of it is right."""
        shown = self._shown()
        wrong = [
            move
            for move, score in shown.items()
            if score
            not in (
                self._gain(move),
                self.record.total(move),
                self.record.total(move) - self._gain(move),
            )
        ]
        if len(wrong) > 1 and len(set(shown.values())) > 2:
            return {"R7": self._wrong_points(wrong[0], f"it showed {shown[wrong[0]]}")}
        return {}

    def _judge_by_endings(self) -> Findings:
        reach = self._measure()
        crashed = next((trial for _, trial in reach.values() if trial.crash), None)
        if crashed:
            return {**self._judge_shown_alone(), "R8": self._ending_fault(crashed, 0) or unsure("")}
        if not reach:
            return self._judge_shown_alone()
        tally = Counter(verdict for verdict, _ in reach.values())
        exact = [move for move, (verdict, _) in reach.items() if verdict == "exact"]
        totals = {move: self.record.total(move) for move in reach}
        shown = {move: t.score for move, (_, t) in reach.items() if t.score is not None}
        found: Findings = {}

        if len(exact) == len(reach):
            found["R7"] = self._right_points(exact, "The score, judged by where games end,")
            if self._judge_shown_alone():
                found["R7"] = unsure("Games end at the right score, but it shows a different one.")
            return self._with_ending(found, totals)
        if tally["just under"] == len(reach):  # it wants the target passed, not reached
            found["R7"] = self._right_points(list(reach), "The score, judged by where games end,")
            return self._with_ending(found, totals)
        if not exact and (ending := self._judge_without_points(totals, shown)):
            return {**self._judge_shown_alone(), "R8": ending}

        found["R7"] = self._first_wrong_points(reach)
        own_scores = {move: totals[move] for move in exact} or {
            m: s for m, s in self._shown().items() if s > _STEP
        }
        return self._with_ending(found, own_scores)

    def _with_ending(self, found: Findings, scores: dict[Turn, int]) -> Findings:
        ending = self._judge_ending(scores, "R7" in having(found, Verdict.PASSED))
        return {**found, "R8": ending} if ending else found

    def _judge_without_points(
        self, totals: dict[Turn, int], shown: dict[Turn, int]
    ) -> Finding | None:
        """No game ended where it should. Is that the ending's fault, whatever the points are?"""
        best = max(totals, key=totals.__getitem__)
        if len(shown) > 1 and all(totals[move] == score for move, score in shown.items()):
            return self._judge_ending(totals)
        stuck = len(self._shown()) > 1 and len(set(self._shown().values())) == 1
        easy = self._try(best, max(_STEP, self._refused + _STEP))
        return (
            self._ending_fault(easy, totals[best])
            if easy and not easy.ended and not stuck
            else None
        )

    def _measure(self) -> dict[Turn, tuple[str, Trial]]:
        """For a move of each size, and for a sum, compare where the game ends with the rules."""

        def cost(move: Turn) -> tuple[int, int]:
            earlier = move.game.turns[: move.game.turns.index(move)]
            return sum(bool(self.record.gone(turn)) for turn in earlier), len(earlier)

        moves = sorted((m for m in self.moves if not self.record.is_last(m)), key=cost)
        groups = [
            [m for m in moves if min(self._size(m), 11) == size] for size in (2, 3, 4, 5, 9, 10, 11)
        ]
        groups += [[m for m in moves if cost(m)[0]], [m for m in moves if self._follows_lone(m)]]
        reach: dict[Turn, tuple[str, Trial]] = {}
        for group in groups:
            if any(move in reach for move in group):
                continue
            for move in group[:4]:
                if measured := self._reach(move):
                    reach[move] = measured
                    break
        return reach

    def _reach(self, move: Turn) -> tuple[str, Trial] | None:
        total = self.record.total(move)
        if not (at := self._try(move, total)):
            return None
        if at.crash:
            return "crash", at
        if at.ended:
            above = self._try(move, total + _STEP, 1)
            return ("more", above) if above and above.ended else ("exact", at)
        below = self._try(move, total - _STEP)
        return "just under" if not below or below.ended else "less", at

    def _first_wrong_points(self, reach: dict[Turn, tuple[str, Trial]]) -> Finding:
        """Go back to the move at which the score first went wrong."""
        wrong = [move for move, (verdict, _) in reach.items() if verdict != "exact"]
        last = min(wrong, key=lambda move: move.game.turns.index(move))
        earlier = [m for m in last.game.turns[: last.game.turns.index(last)] if m in self.moves]
        for move in (*earlier, last):
            verdict, trial = reach.get(move) or self._reach(move) or ("exact", reach[last][1])
            if verdict != "exact":
                break
        score = score_after(move) if trial.score is None else trial.score
        seen = f"the game {'ended' if trial.ended else 'went on'} with a target of {trial.target}"
        if score not in (None, self.record.total(move), self._gain(move)):
            seen = f"it showed {score}"
        elif score == self._gain(move) != self.record.total(move):
            seen = f"it showed just {score}, and {seen}"
        finding = self._wrong_points(move, seen)
        if verdict == "more" and self._has_right_twin(move):
            return unsure(
                f"{finding.sentence} It may be a present: it does not always.", *finding.pictures
            )
        if all(map(self._follows_lone, wrong)) and self._has_right_twin(move):
            return unsure(f"{finding.sentence} It may take points for a miss.", *finding.pictures)
        return finding

    def _has_right_twin(self, move: Turn) -> bool:
        """Does a region of that size get the right points in another game, or another colour?"""
        twins = [m for m in self.moves if m is not move and self._size(m) == self._size(move)][:3]
        if move.game.deal.steering:
            twins += replay(self.table, move.game, 1).turns[move.game.turns.index(move) :][:1]
        return any((self._reach(twin) or [""])[0] == "exact" for twin in twins)

    def _wrong_points(self, move: Turn, seen: str) -> Finding:
        gain, total = self._gain(move), self.record.total(move)
        sentence = f"A region of {self._size(move)} earns {gain} points"
        sentence += f", which makes {total}, but {seen}." if total != gain else f", but {seen}."
        turns = move.game.turns[: move.game.turns.index(move) + 1]
        if any(_BONUS.search(line) for turn in turns for line in turn.news):
            return unsure(f"{sentence} It speaks of a bonus of its own.", self._picture(move))
        return failed(sentence, self._picture(move))

"""A student's mark: what the grader found, and over that what the instructor decided."""

import dataclasses
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gumdrop.classroom.marks.blind import without_names
from gumdrop.classroom.marks.columns import (
    ADJUSTMENT,
    FILE,
    ID,
    LEFT_OUT,
    LINE,
    MADE,
    NOT_MADE,
    SHARED_WITH,
    is_a_cell,
)
from gumdrop.classroom.marks.decisions import Decision, History
from gumdrop.classroom.marks.edits import Edits, edits_from, text_under, tidied, worth_of
from gumdrop.classroom.marks.entries import Entry
from gumdrop.classroom.marks.lateness import ALSO_ADJUSTED, Charge, Lateness, charge_for
from gumdrop.classroom.marks.line_comments import LineComment, placed
from gumdrop.classroom.marks.prices import Price, one_line
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.marking.model.results import REQUIREMENTS, Verdict, WordedFinding

_TO_FILL_IN = WordedFinding(Verdict.UNSURE, "A person marks this line.")


@dataclass(frozen=True)
class Mark:
    """Its methods take the name of a line of the rubric, such as "R4" or "header"."""

    versions: Mapping[int, Entry]  # of what was handed in, by their numbers in the record
    rubric: Rubric
    history: History = field(default_factory=History)
    is_blind: bool = False
    own_part: "Mark | None" = None  # one partner's own adjustment and comment, on top of these
    lateness: Lateness = field(default_factory=Lateness)

    @cached_property
    def version(self) -> int:
        """The one that counts."""
        return version_that_counts(self.versions, self.history)

    @cached_property
    def entry(self) -> Entry:
        return self.shown(self.version)

    def shown(self, version: int) -> Entry:
        entry = self.versions[version]
        return without_names(entry) if self.is_blind else entry

    @property
    def key(self) -> str:
        return self.entry.key

    @cached_property
    def outdated(self) -> list[Decision]:
        """Those made about another file. They do not count until a person keeps them."""
        own = [] if self.entry.is_by_hand else self.history.standing.values()
        partners = self.own_part.history.standing.values() if self.own_part else []
        made_alone = self.own_part.version if self.own_part else None
        return [
            each
            for each in (*own, *partners)
            if each.text and each.version not in (self.version, made_alone)
            if self._is_about_the_file(each.column)
        ]

    def _is_about_the_file(self, column: str) -> bool:
        """Where the site says whose a new file is, their partner is still their partner."""
        if column in (ID, SHARED_WITH):
            return not self.entry.student_id
        return is_a_cell(column) or column.startswith((LEFT_OUT, MADE, LINE))

    @cached_property
    def edits(self) -> Edits:
        shared = edits_from(self._counting(self.history), self.rubric)
        if not self.own_part:
            return shared
        own = edits_from(self._counting(self.own_part.history), self.rubric)
        return dataclasses.replace(
            shared,
            adjustment=round(shared.adjustment + own.adjustment, 2),
            comment=f"{shared.comment}\n{own.comment}".strip(),
            days_late=shared.days_late if own.days_late is None else own.days_late,
        )

    @cached_property
    def line_comments(self) -> list[LineComment]:
        comments = placed(self.edits.on_lines, self.files)
        if self.is_blind:  # the line may have been a header
            return [dataclasses.replace(each, quote="") for each in comments]
        return comments

    @property
    def files(self) -> list[str]:
        """The code as it was handed in, even while marking is blind."""
        return list(self.versions[self.version].code.values())

    def _counting(self, history: History) -> list[Decision]:
        return [each for each in history.standing.values() if each not in self.outdated]

    def text(self, column: str) -> str:
        """Return the decision that counts in a column, as it would be typed today."""
        decision = self.history.standing.get(column)
        if decision is None or decision in self.outdated:
            return ""
        return text_under(decision, self.rubric)

    def decision(self, column: str, text: str, condition: str = "") -> Decision:
        """Return what typing that text decides, about the file that counts now."""
        worth = worth_of(column, self.rubric)
        tidy = tidied(column, text, worth)
        return Decision(self.key, column, tidy, self.version, worth, condition)

    @property
    def is_left_out(self) -> bool:
        return bool(self.text(LEFT_OUT))

    @property
    def is_only_remarks(self) -> bool:
        """Whether it is a row that a person added, with no marks of its own."""
        return self.entry.is_by_hand and not self.edits.has_marks

    @property
    def has_no_program(self) -> bool:
        return not (self.entry.fingerprint or self.entry.is_by_hand)

    @property
    def is_blank(self) -> bool:
        """Whether it is a row that a person added, with all that they put in it taken back."""
        is_empty = not (self.edits.are_about_the_game or self.history.questions)
        return self.entry.is_by_hand and bool(self.entry.student_id) and is_empty

    @property
    def columns_in_question(self) -> set[str]:
        """Those that wait for a person's answer on a clash or on a new file."""
        return {*self.history.questions, *(each.column for each in self.outdated)}

    @property
    def is_held(self) -> bool:
        """Whether it has no grade until a person answers for a new file, a clash or lateness."""
        if self.own_part and self.own_part.history.questions:
            return True
        if any(price.is_in_question for price in self.mistakes):
            return True
        return bool(self.outdated or self.history.questions or self.late_charge.question)

    @property
    def student_id(self) -> str:
        return self.entry.student_id or self.edits.student_id

    @property
    def name(self) -> str:
        student = self.entry.student
        return f"{student} ({self.student_id})" if self.student_id else student

    def finding(self, line: str) -> WordedFinding:
        return self.entry.findings.get(line, _TO_FILL_IN)

    def found(self, line: str) -> Verdict:
        return self.finding(line).verdict

    def mistake_found(self, line: str) -> str:
        """Return the name of the grader's, which is for its cause wherever that is known."""
        finding = self.finding(line)
        words = one_line(finding.cause or finding.mistake)
        return f"{line}: {words}" if words and finding.verdict is not Verdict.PASSED else ""

    def mistake_in(self, line: str) -> str:
        """Return the name of the one that counts if the line fails."""
        name = self.edits.made.get(line) or self.mistake_found(line)
        return "" if name == NOT_MADE else name

    @cached_property
    def mistakes(self) -> list[Price]:
        """Those of the lines that fail, and then those that come off the total."""
        failed = [line for line in self.rubric.points if self.verdict(line) is Verdict.FAILED]
        names = [*filter(None, map(self.mistake_in, failed)), *self._mistakes_in_no_line]
        return list(map(self.rubric.price_of, names))

    @property
    def _mistakes_in_no_line(self) -> list[str]:
        names = [name for subject, name in self.edits.made.items() if subject == name]
        return [name for name in names if not self.rubric.line_of(name)]

    def is_priced(self, line: str) -> bool:
        """Whether its points come from a mistake's price. A student's own part marks come first."""
        has_part_marks = isinstance(self.edits.decided.get(line), float)
        has_a_price = bool(self.rubric.price_of(self.mistake_in(line)).cost)
        return has_a_price and self.verdict(line) is Verdict.FAILED and not has_part_marks

    def unmarked(self, line: str) -> Verdict:
        """Return the verdict but for a person's mark. To be given a mistake is to fail."""
        is_given_one = self.edits.made.get(line, NOT_MADE) != NOT_MADE
        return Verdict.FAILED if is_given_one else self.found(line)

    def verdict(self, line: str) -> Verdict:
        """Return the verdict that counts. Anything short of the full points has failed."""
        decided = self.edits.decided.get(line, self.unmarked(line))
        if isinstance(decided, Verdict):
            return decided
        return Verdict.PASSED if decided >= self.rubric.points[line] else Verdict.FAILED

    def word(self, line: str) -> str:
        if 0 < self.earned(line) < self.rubric.points[line]:
            return "partly"
        if line in self.rubric.extra_credit and self.verdict(line) is Verdict.FAILED:
            return "none"  # it is no mistake to go without
        return self.verdict(line).value

    def earned(self, line: str) -> float:
        if isinstance(decided := self.edits.decided.get(line), float):
            return decided
        if self.is_priced(line):
            return round(self.rubric.points[line] - self.rubric.cost_of(self.mistake_in(line)), 2)
        return self.rubric.points[line] if self.verdict(line) is Verdict.PASSED else 0.0

    def is_overruled(self, line: str) -> bool:
        return self.verdict(line) is not self.found(line)

    @cached_property
    def unsure(self) -> list[str]:
        return [line for line in self.rubric.points if self.verdict(line) is Verdict.UNSURE]

    @cached_property
    def late_charge(self) -> Charge:
        policy, edits = self.rubric.late, self.edits
        if policy is None or edits.total is not None:
            return Charge()
        charge = charge_for(self.lateness, edits.days_late, policy, self.rubric.out_of)
        if charge.points and edits.adjustment < 0 and edits.days_late is None:
            return Charge(question=ALSO_ADJUSTED)
        return charge

    def canvas_may_repeat(self, decision: Decision) -> bool:
        """Return whether it takes points off a file that Canvas may charge as late too."""
        is_ruled_out = self.rubric.late and self.rubric.late.canvas_deducts is False
        takes_points = decision.column == ADJUSTMENT and decision.text.startswith("-")
        return takes_points and self.entry.is_late and not is_ruled_out

    @property
    def is_charged_by_canvas(self) -> bool:
        policy = self.rubric.late
        return self.lateness.is_on_canvas and bool(policy and policy.canvas_deducts)

    def charges(self) -> list[tuple[str, float]]:
        """Return what comes off the total, as negative points, each with its reason."""
        if self.edits.total is not None:
            return [(name, 0.0) for name in self._mistakes_in_no_line]
        charges = [(name, -self.rubric.cost_of(name)) for name in self._mistakes_in_no_line]
        if self.late_charge.reason:
            charges.append((self.late_charge.reason, -self.late_charge.points))
        return charges

    @property
    def added_up(self) -> float:
        added = self.edits.adjustment + sum(points for _, points in self.charges())
        return round(sum(map(self.earned, self.rubric.points)) + added, 2)

    @property
    def so_far(self) -> float:
        return max(0.0, self.added_up)

    @cached_property
    def total(self) -> float | None:
        """The points, or None while it is held or something is unsure."""
        if self.is_held:
            return None
        if self.edits.total is not None or self.unsure:
            return self.edits.total
        return self.so_far

    @property
    def passed(self) -> bool:
        verdicts = set(map(self.verdict, REQUIREMENTS))
        return Verdict.PASSED in verdicts and Verdict.FAILED not in verdicts

    @property
    def is_perfect(self) -> bool:
        return all(self.verdict(each) is Verdict.PASSED for each in REQUIREMENTS)

    def remarks(self) -> list[tuple[list[str], WordedFinding]]:
        """Return each finding that did not pass and still stands, with all that it is about."""
        alike = defaultdict(list)
        for line in self.rubric.points:
            if self.word(line) not in ("passed", "none") and not self.is_overruled(line):
                found = self.finding(line)
                cause = found.function, found.place, found.hint
                alike[found.verdict, found.sentence, cause].append(line)
        return [(lines, self.finding(lines[0])) for lines in alike.values()]

    def notes(self) -> list[str]:
        """Return the notes for the student, but for those that a line of the rubric has said."""
        said = {self.finding(line).sentence for line in self.rubric.own_lines}
        return [note for note in self.entry.notes if note not in said]


def version_that_counts(versions: Mapping[int, object], history: History) -> int:
    return int(history.text(FILE) or min(versions))

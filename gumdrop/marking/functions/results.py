"""The one record of a checked submission, from which every kind of output is made."""

from dataclasses import dataclass, field
from enum import Enum

from gumdrop.marking.results import FUNCTIONS as FUNCTIONS


class Status(Enum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_FOUND = "not found"
    SKIPPED = "not checked"


@dataclass(frozen=True)
class Failure:
    summary: str
    call: str = ""
    board: str = ""  # these three are pictures, of one line or several
    expected: str = ""
    actual: str = ""
    place: str = ""  # the student's own file, line and code
    hint: str = ""


@dataclass(frozen=True)
class Check:
    function: str
    status: Status
    note: str = ""
    failure: Failure | None = None
    maybe_called: tuple[str, ...] = ()  # if not found: names to try with --as


@dataclass
class Result:
    student: str
    student_id: str = ""
    file: str = ""
    checks: list[Check] = field(default_factory=list)
    problem: Failure | None = None  # why the file as a whole could not be checked
    notes: list[str] = field(default_factory=list)

    def having(self, status: Status) -> list[Check]:
        return [check for check in self.checks if check.status is status]

    @property
    def passed(self) -> bool:
        return bool(self.having(Status.PASSED)) and not self.having(Status.FAILED)

    @property
    def status(self) -> Status:
        if self.problem or self.having(Status.FAILED):
            return Status.FAILED
        return Status.PASSED if self.passed else Status.SKIPPED

    @property
    def verdict(self) -> str:
        if self.problem:
            return self.problem.summary
        if failed := self.having(Status.FAILED):
            return "mistakes in " + ", ".join(check.function for check in failed)
        right = len(self.having(Status.PASSED))
        if right == 0:
            return "none of the seven functions could be checked"
        if right < len(FUNCTIONS):
            return f"{right} of {len(FUNCTIONS)} checked and right"
        return "all seven are right"

    def give_up(self, problem: Failure) -> "Result":
        self.problem = problem
        self.checks = [Check(function, Status.SKIPPED) for function in FUNCTIONS]
        return self

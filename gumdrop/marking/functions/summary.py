"""A submission with the checker's outcome, and what the seven findings add up to."""

from dataclasses import dataclass

from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.results import FUNCTIONS, Outcome, Verdict, WordedFinding

_UNUSABLE_FILE = "unusable file"


def none_checked(reason: str, place: str = "") -> Outcome:
    """Return the outcome for a file that cannot be checked at all."""
    finding = WordedFinding(Verdict.NOT_CHECKED, reason, place, mistake=_UNUSABLE_FILE)
    return Outcome(dict.fromkeys(FUNCTIONS, finding))


@dataclass(frozen=True)
class Checked:
    submission: Submission
    outcome: Outcome

    def having(self, verdict: Verdict) -> list[str]:
        return [name for name, each in self.outcome.findings.items() if each.verdict is verdict]

    @property
    def problem(self) -> WordedFinding | None:
        """Why the file as a whole could not be checked."""
        first = next(iter(self.outcome.findings.values()))
        return first if first.mistake == _UNUSABLE_FILE else None

    @property
    def verdict(self) -> Verdict:
        if self.problem or self.having(Verdict.FAILED):
            return Verdict.FAILED
        return Verdict.PASSED if self.having(Verdict.PASSED) else Verdict.NOT_CHECKED

    @property
    def summary(self) -> str:
        if self.problem:
            return self.problem.sentence
        if failed := self.having(Verdict.FAILED):
            return "mistakes in " + ", ".join(failed)
        right = len(self.having(Verdict.PASSED))
        if right == 0:
            return "none of the seven functions could be checked"
        summary = "all seven are right"
        if right < len(FUNCTIONS):
            summary = f"{right} of {len(FUNCTIONS)} checked and right"
        for name, finding in self.outcome.findings.items():
            if finding.mistake:  # one that the assignment allows
                summary += f", but {name} {finding.mistake}"
        return summary

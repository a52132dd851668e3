"""What one student is told, or a whole group: as a page, or as comments in their own program."""

import textwrap
from collections import defaultdict
from dataclasses import dataclass

from gumdrop.classroom.gradebooks.roster import Grade
from gumdrop.classroom.marks.code_facts import multi_line_strings
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.reports import pages, text
from gumdrop.classroom.reports.listing import faulty_lines
from gumdrop.marking.model.results import REQUIREMENTS
from gumdrop.marking.points import figure
from gumdrop.marking.safe_text import printable, printable_lines

_WIDTH = 78


@dataclass(frozen=True)
class Letter:
    mark: Mark
    name: str
    grade: Grade
    sites_grade: str = ""  # if that stands in place of ours

    @property
    def score(self) -> str:
        return f"{self.sites_grade or figure(self.grade.given)} / {figure(self.grade.maximum)}"

    @property
    def on_the_upload(self) -> str:
        if not self.mark.has_no_program:
            return ""
        first = next(iter(REQUIREMENTS))
        return f"No program was found in what you handed in. {self.mark.finding(first).sentence}"

    def on_the_grade(self) -> list[str]:
        """Return how the points became the grade."""
        mark, grade, said = self.mark, self.grade, []
        if mark.edits.decided:
            said.append(f"Your instructor decided {', '.join(mark.edits.decided)}.")
        if mark.edits.total is not None:
            said.append("Your instructor set the total.")
        elif mark.added_up < 0:
            said.append("The points do not go below 0.")
        if grade.maximum != mark.rubric.out_of:
            said.append(
                f"The gradebook is out of {figure(grade.maximum)}, so {figure(mark.total or 0)} of "
                f"{figure(mark.rubric.out_of)} points become {figure(grade.earned)}."
            )
        if self.sites_grade:
            said.append("Your instructor set the grade in the gradebook, and that one counts.")
        elif grade.given < grade.earned:
            said.append(f"The gradebook takes no more than {figure(grade.maximum)}.")
        return said

    def page(self) -> bytes:
        return pages.render("feedback.html", letter=self, mark=self.mark)

    def commented_code(self) -> bytes:
        """Return the student's own program, which still runs, with the feedback as comments."""
        said = [f"Feedback for {self.name}", f"Grade: {self.score}", ""]
        if self.on_the_upload:
            said += [*_wrapped(self.on_the_upload), ""]
        said += text.breakdown(self.mark)
        for sentence in *self.on_the_grade(), *self._on_other_lines():
            said += _wrapped(sentence)
        code = self._code()
        if any(self._remarks_by_line().values()):
            said += ["", "Lines that start with # ^^^ are about the code just above them."]
        comments = printable_lines("\n".join(said)).split("\n")
        # The first line comes before any of theirs that names another encoding.
        lines = ["# coding: utf-8", *(f"# {line}".rstrip() for line in comments), "", *code]
        return "\n".join(lines).encode("utf-8", errors="replace")

    def _on_other_lines(self) -> list[str]:
        """Return the comments that have no place in the main file."""
        files = list(self.mark.entry.code)
        return [
            f"On {files[each.file]}, line {each.number}: {each.text}"
            if each.number
            else each.with_its_old_line
            for each in self.mark.line_comments
            if each.file or not each.number
        ]

    def _remarks_by_line(self) -> dict[int, list[str]]:
        mark, remarks = self.mark, defaultdict(list)
        main_file = next(iter(mark.entry.code), "")
        for number, lines in faulty_lines(mark, main_file, as_settled=True).items():
            remarks[number].append(f"Line {number}: see {', '.join(lines)} at the top.")
        for each in mark.line_comments:
            if each.number and not each.file:
                remarks[each.number].append(f"Line {each.number}: {each.text}")
        return remarks

    def _code(self) -> list[str]:
        code = next(iter(self.mark.entry.code.values()), "")
        remarks, strings = self._remarks_by_line(), multi_line_strings(code)
        lines, waiting = [], []
        for number, line in enumerate(code.split("\n"), start=1):
            lines.append(line)
            waiting += remarks[number]
            # A comment there would change a string, or break a statement that goes on.
            if line.endswith("\\") or any(number in each for each in strings):
                continue
            lines += _pointing_up(waiting, indent=line[: len(line) - len(line.lstrip(" \t"))])
            waiting = []
        return [*lines, *_pointing_up(waiting, indent="")]


def _pointing_up(remarks: list[str], indent: str) -> list[str]:
    return [f"{indent}# ^^^ {line}" for each in remarks for line in _wrapped(each, _WIDTH - 14)]


def _wrapped(prose: str, width: int = _WIDTH) -> list[str]:
    return textwrap.wrap(printable(prose), width)

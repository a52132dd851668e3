"""Blind marking. The assignment asks for names in the file's name and in the header."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePosixPath

from gumdrop.classroom.marks.code_facts import CodeFacts
from gumdrop.classroom.marks.entries import Entry
from gumdrop.marking.model.results import WordedFinding

HIDDEN = "# (hidden until names are revealed)"

_STAND_INS = {"moodle": "Participant", "canvas": "anon"}
_TOO_MANY_NAMESAKES = 3
_TELLS_NOTHING = {"game.py", "simplegraphics.py", "cs1graphics.py"}


class StandIns:
    """The names that a site gives in place of the students' own."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        names = Counter(entry.student for entry in entries if entry.site == "moodle")
        # In another language, Moodle's is known by half of the class or more having it.
        self._shared = {
            name
            for name, times in names.items()
            if times >= _TOO_MANY_NAMESAKES and 2 * times >= names.total()
        }

    def has_one(self, entry: Entry) -> bool:
        return entry.student == _STAND_INS.get(entry.site) or entry.student in self._shared


def without_names(entry: Entry) -> Entry:
    """Return what the instructor may see of it."""
    shown_as = _plain_file_names(entry)
    longest_first = sorted(shown_as, key=len, reverse=True)
    telling = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def hide(text: str) -> str:
        return telling.sub(lambda found: shown_as[found[0]], text)

    def hide_in(finding: WordedFinding) -> WordedFinding:
        replay = [dataclasses.replace(step, console=hide(step.console)) for step in finding.replay]
        return dataclasses.replace(
            finding,
            sentence=hide(finding.sentence),
            place=hide(finding.place),
            stopped_at=hide(finding.stopped_at),
            file=hide(finding.file),
            hint=hide(finding.hint),
            replay=tuple(replay),
        )

    # With those of the code among them, since they must not rest on the hidden header.
    findings = {line: hide_in(finding) for line, finding in entry.findings.items()}
    return dataclasses.replace(
        entry,
        file=hide(entry.file),
        outcome=dataclasses.replace(entry.outcome, findings=findings),
        notes=tuple(map(hide, entry.notes)),
        code={hide(file): hide(_without_header(text)) for file, text in entry.code.items()},
    )


def _plain_file_names(entry: Entry) -> dict[str, str]:
    others = sorted({*entry.file_names, *entry.code} - _TELLS_NOTHING - {entry.file, "", "."})
    names = {name: f"file{n}{PurePosixPath(name).suffix}" for n, name in enumerate(others, start=1)}
    if entry.file:
        names[entry.file] = "game.py"
    return names


def _without_header(code: str) -> str:
    """Each line keeps its number, since findings point to them."""
    header = CodeFacts([code]).header
    return code.replace(header, HIDDEN + "\n#" * header.count("\n"), 1) if header else code

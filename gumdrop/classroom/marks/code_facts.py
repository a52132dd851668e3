"""What can be seen in a student's code without running it.

Patterns do the reading, not the parser, so that a file with a syntax error is read too.
"""

import keyword
import re
from collections.abc import Sequence

from gumdrop.marking.intake.sources import functions_in
from gumdrop.marking.model.results import Verdict, WordedFinding

FUNCTIONS_WANTED = 3

_STRING = r"""(?:"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
# A comment, a string that starts a line and ends one (a docstring), or any other string.
_COMMENT_OR_STRING = re.compile(
    rf"""(?P<comment>#.*|^[ \t]*[rRuU]?(?=\"{{3}}|'{{3}}){_STRING}(?=[ \t]*$))|{_STRING}""",
    re.MULTILINE,
)
_NAME = re.compile(rf"\b(?!(?:{'|'.join(keyword.kwlist)})\b)[^\W\d]\w*")
_LAYOUT = re.compile(r"""[\s(),;\\"']+""")

# Some editors put a line or two of their own, and some students their imports, before a header.
_HEADER = re.compile(
    r"(?:[ \t]*\n|#!.*\n|#.*coding[:=].*\n|(?:import|from)\s.*\n)*"
    rf"((?:\s*(?:#.*|[rRuU]?{_STRING}))*)"
)
_CHALLENGE_WORDS = {
    "diagonals": re.compile(r"diagonal"),
    "bombs or presents": re.compile(r"bomb|(?<![a-z])(?:presents?|gifts?)(?![a-z])"),
    "cascades": re.compile(r"cascad"),
}


class CodeFacts:
    def __init__(self, texts: Sequence[str]) -> None:
        """texts has each file's code, the main file's first."""
        self._comments: list[str] = []
        self._bare = [_COMMENT_OR_STRING.sub(self._set_aside, text) for text in texts]
        header = _HEADER.match(texts[0]) if texts else None
        self.header = header[1].strip() if header else ""
        self.functions = sum(len(functions_in(text)) for text in self._bare)
        self.has_comments = any(each.strip() not in self.header for each in self._comments)

        # Two programs have the same skeleton if only comments, layout and names differ.
        skeletons = [_LAYOUT.sub("", _NAME.sub("_", text)) for text in self._bare]
        self.skeleton = "\n".join(sorted(skeletons)).strip()

        whole = "\n".join(texts).lower()
        self.challenges = [name for name, word in _CHALLENGE_WORDS.items() if word.search(whole)]

    def _set_aside(self, found: re.Match[str]) -> str:
        if not found["comment"]:
            return found[0]
        self._comments.append(found[0])
        return ""

    def notes(self) -> list[str]:
        findings = [self._three_functions(), self._header()]
        return [each.sentence for each in findings if each.verdict is Verdict.FAILED]

    def findings(self, challenges_in_play: Sequence[str]) -> dict[str, WordedFinding]:
        """Return a finding for each line that a rubric may have marked for it."""
        return {
            "header": self._header(),
            "three functions": self._three_functions(),
            "comments": self._other_comments(),
            "challenges": self._challenges(challenges_in_play),
        }

    def _header(self) -> WordedFinding:
        if self.header:
            return WordedFinding(Verdict.PASSED, "It starts with a header comment.")
        return WordedFinding(Verdict.FAILED, "It has no header comment.", mistake="no header")

    def _three_functions(self) -> WordedFinding:
        if self.functions >= FUNCTIONS_WANTED:
            return WordedFinding(Verdict.PASSED, f"It has {self.functions} functions.")
        sentence = "It has fewer than three functions."
        return WordedFinding(Verdict.FAILED, sentence, mistake="too few functions")

    def _other_comments(self) -> WordedFinding:
        if self.has_comments:
            return WordedFinding(
                Verdict.UNSURE, "It has comments. A person judges how good they are."
            )
        return WordedFinding(Verdict.FAILED, "Its code has no comments.", mistake="no comments")

    def _challenges(self, in_play: Sequence[str]) -> WordedFinding:
        if in_play:
            return WordedFinding(Verdict.PASSED, f"Seen in play: {', '.join(in_play)}.")
        if self.challenges:
            named = ", ".join(self.challenges)
            return WordedFinding(
                Verdict.UNSURE, f"Its code speaks of {named}, but play showed none."
            )
        return WordedFinding(Verdict.FAILED, "It attempts no challenge.")

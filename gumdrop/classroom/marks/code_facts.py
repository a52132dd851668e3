"""What can be seen in a student's code without running it.

Patterns do the reading, not the parser, so that a file with a syntax error is read too.
"""

import ast
import keyword
import re
import textwrap
from collections.abc import Sequence
from functools import cached_property

from gumdrop.marking.intake.sources import functions_in
from gumdrop.marking.model.results import Verdict, WordedFinding
from gumdrop.marking.model.syntax import tree_of

FUNCTIONS_WANTED = 3

_STRING = r"""(?:"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
# A comment, a string that starts a line and ends one (a docstring), or any other string.
_COMMENT_OR_STRING = re.compile(
    rf"""(?P<comment>#.*|^[ \t]*[rRuU]?(?=\"{{3}}|'{{3}}){_STRING}(?=[ \t]*$))|{_STRING}""",
    re.MULTILINE,
)
_NAME = re.compile(rf"\b(?!(?:{'|'.join(keyword.kwlist)})\b)[^\W\d]\w*")
_LAYOUT = re.compile(r"""[\s(),;\\"']+""")
_BODY = re.compile(r"^def .*:[ \t]*\n((?:[ \t].*\n?|\n)*)", re.MULTILINE)
_CALL = re.compile(r"\w\(")  # and not words with more in brackets, as in "gravity (falling)"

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

        # Two programs have the same skeleton if only comments, layout and names differ.
        self.skeleton = "\n".join(sorted(map(_skeleton_of, self._bare))).strip()

        whole = "\n".join(texts).lower()
        self.challenges = [name for name, word in _CHALLENGE_WORDS.items() if word.search(whole)]

    @cached_property
    def has_comments(self) -> bool:
        return any(each.strip() not in self.header and _is_prose(each) for each in self._comments)

    @cached_property
    def function_skeletons(self) -> set[str]:
        """That of each function's body, so annotations make no difference."""
        return {_skeleton_of(body) for text in self._bare for body in _BODY.findall(text)}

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
        if any(map(_is_prose, self.header.split("\n"))):
            return WordedFinding(Verdict.PASSED, "It starts with a header comment.")
        return WordedFinding(Verdict.FAILED, "It has no header comment.", cause="no header")

    def _three_functions(self) -> WordedFinding:
        if self.functions >= FUNCTIONS_WANTED:
            return WordedFinding(Verdict.PASSED, f"It has {self.functions} functions.")
        sentence = "It has fewer than three functions."
        return WordedFinding(Verdict.FAILED, sentence, cause="too few functions")

    def _other_comments(self) -> WordedFinding:
        if self.has_comments:
            return WordedFinding(
                Verdict.UNSURE, "It has comments. A person judges how good they are."
            )
        return WordedFinding(Verdict.FAILED, "Its code has no comments.", cause="no comments")

    def _challenges(self, in_play: Sequence[str]) -> WordedFinding:
        if in_play:
            return WordedFinding(Verdict.PASSED, f"Seen in play: {', '.join(in_play)}.")
        if self.challenges:
            named = ", ".join(self.challenges)
            return WordedFinding(
                Verdict.UNSURE, f"Its code speaks of {named}, but play showed none."
            )
        return WordedFinding(Verdict.FAILED, "It attempts no challenge.")


def multi_line_strings(text: str) -> list[range]:
    """Return the numbers of the lines that end inside each."""
    spans = [each.span() for each in _COMMENT_OR_STRING.finditer(text) if "\n" in each[0]]
    return [range(*(text.count("\n", 0, end) + 1 for end in span)) for span in spans]


def _skeleton_of(bare: str) -> str:
    return _LAYOUT.sub("", _NAME.sub("_", bare))


def _is_prose(comment: str) -> bool:
    """Return whether a comment or a docstring has words, and is not code that is switched off."""
    text = textwrap.dedent(comment.strip().lstrip("#").strip("\"'")).strip()
    if not any(map(str.isalpha, text)):
        return False
    if text.endswith(":"):  # it may start a block, or carry on an `if`
        text = re.sub(r"^el(se(?=:)|if)", lambda word: "if" if word[1] == "if" else "if 1", text)
        text += " pass"
    try:
        statements = tree_of(text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return True
    return all(_may_be_words(each, text) for each in statements)


def _may_be_words(statement: ast.stmt, text: str) -> bool:
    """Python can read "TODO: score", "global variables", "import libraries" and "empty = 0" too."""
    if isinstance(statement, ast.Assign):
        sides = [*statement.targets, statement.value]
        return all(isinstance(each, ast.Name | ast.Constant) for each in sides)
    if isinstance(statement, ast.Expr):
        return not _CALL.search(text)
    return isinstance(
        statement, ast.AnnAssign | ast.Return | ast.Global | ast.Import | ast.Continue
    )

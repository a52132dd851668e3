"""Answers a program's questions, by their wording."""

import re
from dataclasses import dataclass, replace
from functools import cache

from gumdrop.marking.model.rules import Size
from gumdrop.marking.model.transcript import COLUMNS, ROWS, TARGET, Question, Roles

# None: give the numbers one at a time.
SEPARATORS = (" ", ",", "x", None, ", ", " x ", " by ", "X", ";", "*", "-", "/", ":")
CAUTIOUS_TARGET = 100  # harmless, should a guess be wrong and make it the number of rows
_MOST_QUESTIONS = 15

_ROLES = {
    ROWS: r"\brows?\b|height|\bdown\b|\btall\b|\bhigh\b(?! score)",
    COLUMNS: r"\bcol(?:s|l?u[mn]\w*|oum\w*)?\b|width|\bwide\b|\bacross\b",
    TARGET: r"score|\bpoints?\b|\bpts\b|target|goal|\bto (?:win|reach|beat)|first to|winning"
    r"|play (?:up )?(?:to|until)\b",
}
_SIZE = r"\bsize\b|dimensions|how (?:big|large)"
_MISLEADING = (
    r"(?:per|each|every|in a|in one) (?:row|col)|(?:row|column) (?:length|width|height)"
    r"|(?:width|wide) \([^)]*row|(?:height|tall|high) \([^)]*col|rows \(wid|columns \(height"
    r"|hundreds|thousands"
)
_LIMIT = r"max|most|up to|between|than|under|limit|too |or less|or fewer|using|\d *(?:-|to) *\d|<"
_YES_OR_NO = (
    r"\by(?:es)? ?(?:/|or) ?no?\b|^(?:do|would|are|shall|should) (?:you|we|i)\b(?!.*how many)"
)
_PRESS_ENTER = r"(?:press|hit) (?:enter|return)"
_CHOOSE = r"cho[io]|select|pick|which|option|\b[2b]\) "
_COMPLAINT = r"invalid|try again|sorry|oops|not a |too (?:small|big|large|low|high)"

# Answers to try in turn, for questions that the assignment does not ask. The first match counts.
_YES, _NO = ("y", "yes", "Y", "n", "no"), ("n", "no", "N", "y", "yes")
_NAMES = ("Ada", "ADA")
_MENU = ("1", "", "easy", "normal", "e", "a", "2")
_BEFORE_ROLES = {
    rf"(?=.*(?:{_YES_OR_NO}))(?=.*(?:bomb|present|diagonal|default|instruction|rules))": _NO,
    rf"(?=.*(?:{_YES_OR_NO}))(?=.*(?:ready|start|begin|play|continue|correct|ok|own|custom))": _YES,
    _YES_OR_NO: _NO,
    r"^\W*(?:press|hit)\b": ("",),
    r"(?:many|number of) (?:\w+ ){0,2}(?:colou?rs|kinds|types|flavou?rs)": ("4", "5", "3"),
    r"your name|\bname\W*$|initials": _NAMES,
    r"(?:many|number of) (?:bombs|presents)": ("0", "1"),
    r"(?:many|number of) (?:moves|turns|seconds|minutes|lives)": ("99", "30", "10"),
    r"(?:window|canvas|screen).*pixels|pixels.*(?:window|canvas|screen)": ("600",),
    r"(?:cell|gumdrop|circle|tile|square) (?:size|width)|size of (?:a|each)|radius": ("40", "20"),
}
_AFTER_ROLES = {
    r"\bname\b|who is|who's": _NAMES,
    r"colou?rs": ("4", "5", "3"),
    r"colou?r\b": ("white", "1", "blue"),
    r"bombs|presents": ("0", "1"),
    r"moves|turns|seconds|minutes|lives": ("99", "30", "10"),
    r"difficulty|level|mode\b|theme|speed|seed|players|menu|option": _MENU,
}
_ANYTHING = ("4", "10", "1", "", "y", "n", "100")


@dataclass(frozen=True)
class Setup:
    """All that the player chooses before the first move."""

    size: Size
    target: int
    separator: int = 0
    guesses: tuple[tuple[int, Roles], ...] = ()  # for questions whose wording tells us nothing
    retries: tuple[int, ...] = ()  # a question's number, once for each answer to pass over
    cautious: bool = True
    title_clicks: int = 0


class Interview:
    """The questions of one run."""

    def __init__(self, setup: Setup) -> None:
        self.questions: list[Question] = []
        self.refused: Question | None = None
        self._setup = setup
        self._said: list[str] = []
        self._announced: Roles = ()  # asked for in one sentence, but read one at a time

    @property
    def missing(self) -> Roles:
        asked = {role for question in self.questions for role in question.roles}
        return tuple(role for role in _ROLES if role not in asked)

    @property
    def limits(self) -> list[int]:
        """Return the numbers that it has given as bounds. It need not enforce them."""
        lines = [line for line in self._said if re.search(_LIMIT, line.lower())]
        return [int(digits) for line in lines for digits in re.findall(r"\d{1,6}", line)]

    def hear(self, printed: str) -> None:
        self._said += printed.replace(",000", "000").splitlines()

    def answer(self, printed: str, place: tuple[str, int] | None) -> str | None:
        """Return the answer, or None if the program has refused an earlier one."""
        question = self._understand(printed, place)
        is_choice = not question.roles and question.answers not in (("",), _NAMES, _YES, _NO)
        question = replace(question, mentions=roles_named(question.text), is_choice=is_choice)
        self.refused = self._repeated_by(question, printed)
        if self.refused:
            return None
        self.questions.append(question)
        setup = self._setup
        if not question.roles:
            return question.answers[setup.retries.count(question.number) % len(question.answers)]
        wary = setup.cautious and not question.understood
        target = min(setup.target, CAUTIOUS_TARGET) if wary else setup.target
        numbers = {ROWS: setup.size[0], COLUMNS: setup.size[1], TARGET: target}
        return (SEPARATORS[setup.separator] or "").join(str(numbers[r]) for r in question.roles)

    def _understand(self, printed: str, place: tuple[str, int] | None) -> Question:
        number, text = len(self.questions), last_question(printed)
        words = _words(text)
        if self._announced and not re.search(r"[a-z]", words):
            role, self._announced = self._announced[:1], self._announced[1:]
            return Question(number, self.questions[-1].text, place, role)
        if answers := _answers_for(words, before_roles=True):
            return Question(number, text, place, answers=answers)
        roles, understood = self._roles_in(words), True
        if not set(roles) & set(self.missing) and re.search(_PRESS_ENTER, words):
            return Question(number, text, place, answers=("",))
        if not roles and (answers := _answers_for(words, before_roles=False)):
            return Question(number, text, place, answers=_offered(words, answers))
        menu = _is_menu(printed)
        if menu and not (roles_named(printed) or re.search(_SIZE, printed.lower())):
            return Question(number, text, place, answers=_MENU)
        if not roles or (menu and re.search(_CHOOSE, words)) or re.search(_MISLEADING, words):
            sized = not roles and re.search(_SIZE, words) and ROWS in self.missing
            usual = (ROWS, COLUMNS) if sized else ()
            roles, understood = dict(self._setup.guesses).get(number, usual), False
        if SEPARATORS[self._setup.separator] is None:
            roles, self._announced = roles[:1], roles[1:]
        return Question(number, text, place, roles, understood, _offered(words, _ANYTHING))

    def _roles_in(self, words: str) -> Roles:
        """Go by the last sentence that names any. Those already given are only being mentioned."""
        sentences = re.split(r"(?<=[.!?])\s+(?=[a-z])", words)[::-1]
        for part in [*(re.sub(r"\(.*?\)", "", each) for each in sentences), words]:
            found = {role: re.search(pattern, part) for role, pattern in _ROLES.items()}
            starts = {role: match.start() for role, match in found.items() if match}
            if roles := sorted(starts, key=starts.__getitem__):
                return tuple([role for role in roles if role in self.missing] or roles)
        return ()

    def _repeated_by(self, question: Question, printed: str) -> Question | None:
        has_words = re.search(r"[^\W\d]", printed)
        for earlier in reversed(self.questions):
            same_words = has_words and earlier.text == question.text and earlier.answers != ("",)
            if same_words or set(earlier.roles) & set(question.roles):
                return earlier
        if self.questions and not question.understood and re.search(_COMPLAINT, printed, re.I):
            return self.questions[-1]
        return self.questions[-1] if len(self.questions) > _MOST_QUESTIONS else None


@cache
def last_question(printed: str) -> str:
    """Return the prompt, with the line before if the prompt is no more than "> "."""
    lines = [line.strip() for line in re.sub(r"\x1b\[[\d;]*\w", "", printed).splitlines()]
    lines = [line for line in lines if line] or [""]
    bare = re.fullmatch(
        r"\W*(?:(?:your |enter |a |the )*(?:answer|number|value|here)?)\W*", lines[-1], re.I
    )
    return " ".join(lines[-2:] if bare else lines[-1:])[-300:]


@cache
def _is_menu(printed: str) -> bool:
    """Does it end with a choice from a numbered or lettered list?"""
    items = re.search(r"(?s)(?<!\S)\W?[1a] ?[).:\]=] .*(?<!\S)\W?[2b] ?[).:\]=] ", printed.lower())
    return bool(items and re.search(_CHOOSE, last_question(printed).lower()))


@cache
def _offered(words: str, others: tuple[str, ...]) -> tuple[str, ...]:
    """Put first an answer that the question offers, as in "easy, medium or hard"."""
    listed = re.search(r"(\w+)\W?(?:,? or | ?/ ?|, \w+\))", words)
    if not listed or listed[1].isdigit() or others == _NAMES:
        return others
    return tuple(dict.fromkeys((listed[1], *others, listed[1].capitalize())))


def answer_in_play(printed: str) -> str | None:
    """Answer a question that follows a move. None means that it is about another game."""
    words = last_question(printed).lower()
    if re.search(r"(?<!try )again|another|replay|new game|restart|rematch|one more", words):
        return None
    if re.search(_YES_OR_NO, words):
        return "n" if re.search(r"quit|stop|exit|give up|hint|save", words) else "y"
    if re.search(f"{_ROLES[ROWS]}|{_ROLES[COLUMNS]}", words):
        return None
    if key := re.search(r"(\w+)\W* to (?:continue|keep|go on|play on)", words):
        return "" if key[1] in ("enter", "return", "key") else key[1]
    return "Ada" if re.search("name|initials", words) else ""


@cache
def roles_named(text: str) -> Roles:
    return tuple(role for role, pattern in _ROLES.items() if re.search(pattern, _words(text)))


@cache
def _words(text: str) -> str:
    """Split what is run together, as in "num_rows" and "ROWSxCOLUMNS"."""
    return re.sub(r"(?<=\w)x(?=col|row|height|width)|_", " ", text.lower())


@cache
def _answers_for(words: str, before_roles: bool) -> tuple[str, ...]:
    table = _BEFORE_ROLES if before_roles else _AFTER_ROLES
    return next((answers for pattern, answers in table.items() if re.search(pattern, words)), ())

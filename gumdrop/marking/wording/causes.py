"""A few words for a cause, the same for everyone whose failure has it.

A class is grouped by them and rubrics name them, so to reword one is to lose its price.
"""

import re

from gumdrop.marking.model.findings import NEVER_WRITTEN, Advice, Cause, Failure, Finding
from gumdrop.marking.model.mistakes import Mistake
from gumdrop.marking.model.requirements import Requirement
from gumdrop.marking.model.scores import Gain
from gumdrop.marking.wording.sentences import mistake_of

# Each is one mistake, however it shows in play.
_WHOLE_CAUSES = {
    Advice.MISSPELT: "a name is misspelt",
    Advice.WRONG_PUNCTUATION: "a slip in the punctuation",
    Advice.WRONG_INDENT: "an indent does not match",
    Advice.WRONG_CELL: "the click becomes the wrong cell",
    Advice.NEVER_CHANGES: "a loop never changes what it tests",
    Advice.READ_IT_FIRST: "the colour is read after it has changed",
    Advice.KEEP_THE_RESULT: "a result is thrown away",
    Advice.CHANGE_IN_PLACE: "the caller keeps the old list",
    Advice.OUT_OF_REACH: "it uses another function's variable",
    Advice.START_AT_ZERO: "a variable has no first value",
    Advice.START_AFRESH: "it keeps what the last move left",
    Advice.RESTART_THE_COUNT: "a count does not start again",
    Advice.OPEN_ONCE: "the window is opened twice",
    Advice.SET_THE_COLOR: "the colour is never set",
    Advice.MAKE_A_NUMBER_TEXT: "a number is used as text",
    Advice.REPEAT_THE_CALL: "one step is not repeated",
    Advice.REPEAT_THE_LOOP: "one step is not repeated",
    Advice.CALL_THE_FUNCTION: "never called",
    Advice.MAKE_EACH_ROW: "every row is the same list",
    Advice.ADD_GLOBAL: "global is missing",
    Advice.ADD_RETURN: "return is missing",
    Advice.ADD_IMPORT: "an import is missing",
    Advice.EXCHANGE_X_AND_Y: "x and y are swapped",
    Advice.REFRESH: "refresh is missing",
    Advice.USE_A_KNOWN_COLOR: "an unknown colour",
    Advice.CENTER_THE_CIRCLE: "circles are placed by their corners",
    Advice.FIT_THE_WINDOW: "the window does not fit the board",
    Advice.COUNT_EVERY_CELL: "both loops are one out",
    Advice.MAKE_AN_INDEX_WHOLE: "an index is a float",
    Advice.MAKE_AN_ANSWER_A_NUMBER: "an answer is left as text",
    Advice.HEAR_ONLY_THE_PRESS: "the release counts as a click",
    Advice.ASK_FOR_IT: "a fixed value in place of a question",
}
# These slips can be made anywhere, so it takes what happened as well to tell one from another.
_SLIPS = {
    Advice.WRONG_ORDER: "two values are the wrong way round",
    Advice.DELETE_THE_LINE: "a line too many",
    Advice.ADD_A_CALL: "a call is missing",
    Advice.INDENT_LESS: "a line is indented too far",
    Advice.INDENT_MORE: "a line is not indented enough",
    Advice.EXCHANGE_STEPS: "two steps are in the wrong order",
}
_THEIR_OWN_CAUSE = (
    *NEVER_WRITTEN,
    Failure.PLACEHOLDER_RAISES,
    Failure.FUNCTION_HAS_NO_BODY,
    Failure.NEVER_CALLED,
    Failure.NEVER_ASKS,
    Failure.ONE_SIDE_ONLY,
    Failure.NOT_CIRCLES,
)
_COUNTED_LOOP = re.compile(r"for \w+ in range\(")
_SETS_THE_TOP_ROW = re.compile(r"[\w.]+\[0\]\[\w+\] *=[^=]")
_DEALS_TO_A_VARIABLE = re.compile(r"\w+ *=[^=].*(choice|randint|randrange)\(")
_TOKEN = re.compile(r"\w+|[<>=!+\-*/%]+|\S")
_SIGN = re.compile(r"[<>=!+\-*/%]+|if|elif|while|and|or|not|True|False|break|continue")


def cause_of(finding: Finding, requirement: Requirement, marked_code: str) -> str:
    """Return nothing if all that is known is what happened."""
    happened, cause = mistake_of(finding), finding.cause
    if not happened:
        return ""
    if cause and cause.advice in _WHOLE_CAUSES:
        return _WHOLE_CAUSES[cause.advice]
    if cause and cause.advice:
        return f"{happened} ({_SLIPS.get(cause.advice) or _wrong_word(cause)})"
    if finding.kind in _THEIR_OWN_CAUSE:
        return happened
    return "" if finding.crash else _unmended_cause(finding, requirement, marked_code)


def _unmended_cause(finding: Finding, requirement: Requirement, marked_code: str) -> str:
    """No small change mends these, but the line or the points tell them apart."""
    if finding.kind is Failure.WRONG_POINTS:
        return _wrong_points(finding.fields["gain"])
    if finding.kind is Failure.WRONG_MOVE and not marked_code:
        return f"{mistake_of(finding)} (no code for it was seen)"
    if requirement is Requirement.R8 and _COUNTED_LOOP.match(marked_code):
        return "it plays a set number of moves"
    if finding.fields.get("mistake") is Mistake.GAPS:
        if _SETS_THE_TOP_ROW.match(marked_code):
            return "only the top row is refilled"
        if _DEALS_TO_A_VARIABLE.match(marked_code):
            return "new gumdrops never reach the board"
    return ""


def _wrong_points(gain: Gain) -> str:
    size, paid, rules = len(gain.move.gone), gain.after - gain.before, gain.move.habits.rules
    if paid == sum(rules.points_for(count) // count for count in range(1, size + 1)):
        return "the rate rises as the gumdrops are counted"
    if any(paid == size * rate for _, rate in rules.tiers):
        return "a region is paid at the wrong rate"
    return ""


def _wrong_word(cause: Cause) -> str:
    """Students' own names and numbers would make a group of each."""
    old, new = _TOKEN.findall(cause.subject), _TOKEN.findall(cause.instead)
    changed = [pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]]
    if len(old) != len(new) or len(changed) != 1:
        return "a slip in one line"
    if all(map(_SIGN.fullmatch, changed[0])):
        return " where it needs ".join(changed[0])
    return "a wrong number" if changed[0][0].isdigit() else "a wrong name"

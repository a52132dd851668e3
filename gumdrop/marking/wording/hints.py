"""What a mend suggests to the student."""

from gumdrop.marking.model.findings import Advice, Cause

HINTS = {
    Advice.SMALL_CHANGE: "A small change to line {line} makes the fault go away.",
    Advice.REPEAT_THE_CALL: "One call does only one step. Repeat it until nothing changes.",
    Advice.REPEAT_THE_LOOP: (
        "One pass of that loop does only one step. Repeat it until nothing changes."
    ),
    Advice.DELETE_THE_LINE: "That line should not be there.",
    Advice.ADD_A_CALL: "A call of {subject} is missing after that line.",
    Advice.CALL_THE_FUNCTION: "Nothing calls {subject}().",
    Advice.INDENT_LESS: "That line is indented too far.",
    Advice.INDENT_MORE: "That line belongs inside the block above it.",
    Advice.EXCHANGE_STEPS: "That step and the one before it are in the wrong order.",
    Advice.MAKE_EACH_ROW: "Every row is the same list. Make a new list for each row.",
    Advice.ADD_GLOBAL: "{function} needs the line: global {subject}",
    Advice.ADD_RETURN: "{function} should end with: return {subject}",
    Advice.ADD_IMPORT: "The file needs: import {subject}",
    Advice.EXCHANGE_X_AND_Y: "x tells the column, and y tells the row.",
    Advice.REFRESH: "With auto-refresh off, nothing shows until you call refresh() after drawing.",
    Advice.USE_A_KNOWN_COLOR: "cs1graphics has no colour called {subject}.",
    Advice.CENTER_THE_CIRCLE: "A circle is placed by its centre, not by its corner.",
    Advice.FIT_THE_WINDOW: "Work the window's size out from the rows and columns.",
    Advice.MAKE_AN_INDEX_WHOLE: (
        "A click's x and y are floats, and so is what / gives. An index needs int()."
    ),
    Advice.MAKE_AN_ANSWER_A_NUMBER: "input() gives text. Use int() to make it a number.",
    Advice.HEAR_ONLY_THE_PRESS: (
        "A handler hears both the press and the release. Check getDescription()."
    ),
    Advice.ASK_FOR_THE_TARGET: "That number should come from a question.",
}


def hint_from(cause: Cause) -> str:
    if cause.advice is None:
        return ""
    line = cause.line
    return HINTS[cause.advice].format(
        line=line.number, function=line.function, subject=cause.subject
    )

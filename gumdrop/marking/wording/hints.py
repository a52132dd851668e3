"""What a mend tells the student is wrong."""

from gumdrop.marking.model.findings import Advice, Cause

HINTS = {
    Advice.WRONG_WORD: "Line {line} has {subject} where it needs {instead}",
    Advice.MISSPELT: "{subject} on line {line} is misspelt. It works as {instead}",
    Advice.WRONG_ORDER: "On line {line}, {subject} and {instead} are the wrong way round.",
    Advice.WRONG_PUNCTUATION: "Python can read line {line} as: {instead}",
    Advice.WRONG_INDENT: "Line {line} is not indented to match the lines around it.",
    Advice.WRONG_CELL: "Line {line} turns the click into the wrong row or column.",
    Advice.REPEAT_THE_CALL: (
        "The call on line {line} does only one step. Repeat it until nothing changes."
    ),
    Advice.REPEAT_THE_LOOP: (
        "One pass of the loop on line {line} does only one step. Repeat it until nothing changes."
    ),
    Advice.NEVER_CHANGES: "Nothing in the loop on line {line} changes {subject}, so it never ends.",
    Advice.READ_IT_FIRST: (
        "Line {line} changes {subject}, and the colour is read from there afterwards. "
        "Keep the colour in a variable first."
    ),
    Advice.DELETE_THE_LINE: "Line {line} should not be there.",
    Advice.ADD_A_CALL: "A call of {subject} is missing after line {line}.",
    Advice.CALL_THE_FUNCTION: "Nothing calls {subject}().",
    Advice.KEEP_THE_RESULT: "Line {line} throws away what {subject} returns.",
    Advice.CHANGE_IN_PLACE: (
        "Line {line} gives {subject} a new list inside {function} only. "
        "The caller still has the old one."
    ),
    Advice.OUT_OF_REACH: "{subject} belongs to {instead}, so line {line} cannot use it.",
    Advice.START_AT_ZERO: "Line {line} uses {subject} before it has a value. Start it at 0.",
    Advice.START_AFRESH: "{subject} still holds what the last move left. Each move needs its own.",
    Advice.RESTART_THE_COUNT: "{subject} must start again each time that line {line} is reached.",
    Advice.INDENT_LESS: "Line {line} is indented too far.",
    Advice.INDENT_MORE: "Line {line} belongs inside the block above it.",
    Advice.EXCHANGE_STEPS: "The step on line {line} and the one before it are in the wrong order.",
    Advice.MAKE_EACH_ROW: "Every row is the same list. Make a new list for each row.",
    Advice.ADD_GLOBAL: "{function} needs the line: global {subject}",
    Advice.ADD_RETURN: "{function} should end with: return {subject}",
    Advice.ADD_IMPORT: "The file needs: import {subject}",
    Advice.EXCHANGE_X_AND_Y: "x tells the column, and y tells the row.",
    Advice.REFRESH: "With auto-refresh off, nothing shows until you call refresh() after drawing.",
    Advice.OPEN_ONCE: "Open the window once, and use clear_canvas() for each new picture.",
    Advice.SET_THE_COLOR: "Nothing sets the colour of each circle before line {line} draws it.",
    Advice.USE_A_KNOWN_COLOR: "cs1graphics has no colour called {subject}.",
    Advice.CENTER_THE_CIRCLE: "A circle is placed by its centre, not by its corner.",
    Advice.COUNT_EVERY_CELL: "The loop on line {line} and the one inside it are each one out.",
    Advice.FIT_THE_WINDOW: "Work the window's size out from the rows and columns.",
    Advice.MAKE_AN_INDEX_WHOLE: (
        "A click's x and y are floats, and so is what / gives. An index needs int()."
    ),
    Advice.MAKE_AN_ANSWER_A_NUMBER: "input() gives text. Use int() to make it a number.",
    Advice.MAKE_A_NUMBER_TEXT: "Line {line} uses a number as text. Put str() round it.",
    Advice.HEAR_ONLY_THE_PRESS: (
        "A handler hears both the press and the release. Check getDescription()."
    ),
    Advice.ASK_FOR_IT: "The value on line {line} should come from a question.",
}

# For a student who is still at work, in place of those above that dictate the mend.
_WITHOUT_THE_MEND = {
    Advice.WRONG_WORD: "On line {line}, look again at: {subject}",
    Advice.MISSPELT: "{subject} on line {line} is misspelt.",
    Advice.WRONG_PUNCTUATION: "Check the colons, brackets, quotes and signs on line {line}.",
    Advice.ADD_GLOBAL: (
        "{function} assigns to {subject}, so it has a {subject} of its own. "
        "The one outside is another variable."
    ),
    Advice.ADD_RETURN: (
        "{function} returns nothing, but the line that calls it expects a result. "
        "One of the two must change."
    ),
    Advice.ADD_A_CALL: "{subject} is not called after line {line}. A call needs its brackets.",
    Advice.ADD_IMPORT: "The file never imports {subject}.",
}


def hint_from(cause: Cause, tells_the_mend: bool) -> str:
    if cause.advice is None:
        return ""
    line, hints = cause.line, HINTS if tells_the_mend else HINTS | _WITHOUT_THE_MEND
    return hints[cause.advice].format(
        line=line.number, function=line.function, subject=cause.subject, instead=cause.instead
    )

"""The sentence for each kind of finding, and the few words that name its mistake."""

from typing import Any

from gumdrop.marking.judging.doubts import Trait
from gumdrop.marking.model.findings import (
    Doubt,
    Failure,
    Finding,
    Kind,
    Pass,
    Reason,
    Unclear,
    When,
)
from gumdrop.marking.model.reports import GRAPHICS_STOPPED
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.model.scores import Gain
from gumdrop.marking.model.transcript import ROWS, Opening
from gumdrop.marking.wording.confinement import obstacle_in_words
from gumdrop.marking.wording.phrases import (
    CHALLENGES,
    MISTAKES,
    error_of,
    place_of,
    quoted,
    situation_in_words,
)

_MOST_LISTED = 2

_ANOTHER = "It may be another game or assignment: "
_NEVER = "It was never written. "
_CRASH = "The program crashed {when} ({error})."
_WRONG_SIZE = "Given {size}, it draws {drawn}."
_GAIN = "{due}, but the score that it {shows} {went}."
_WENT_ON = "With a target of {target}, the game went on when {score_then}."

# Each failure's words are the same for everyone who made that mistake.
FAILURES = {
    Failure.SYNTAX_ERROR: ("{error_name}", _CRASH),
    Failure.CRASH: ("{error_name}", _CRASH),
    Failure.ENDLESS_LOOP: ("an endless loop", "The program got stuck in an endless loop {when}."),
    Failure.PLACEHOLDER_RAISES: ("not written yet", "{function} is not written yet."),
    Failure.FUNCTION_HAS_NO_BODY: ("not written yet", "{function} is not written yet."),
    Failure.NO_CODE_FOR_POINTS: (
        "never written",
        _NEVER + "Nothing that the program runs works out the points.",
    ),
    Failure.TARGET_NEVER_USED: ("never written", _NEVER + "The score to play to is never used."),
    Failure.NO_CODE_DOES_IT: (
        "never written",
        _NEVER + "All of the program's code was run, and none of it does this.",
    ),
    Failure.NO_WAY_OUT: ("never written", _NEVER + "Nothing ends its loop of clicks."),
    Failure.NEVER_CALLED: ("never called", "Nothing that the program runs calls {function}."),
    Failure.DOES_NOTHING: (
        "it does nothing",
        "The program ends without asking anything or opening a window.",
    ),
    Failure.NEVER_ASKS: ("it never asks", "It never asks for {wanted}."),
    Failure.ONE_SIDE_ONLY: (
        "it asks for one side only",
        "It asks for one number, not for {wanted}: {asked}",
    ),
    Failure.NO_WINDOW: ("no window", "After its questions it ends without opening a window."),
    Failure.NO_BOARD: ("no board", "It opens a window, but no board of gumdrops appears there."),
    Failure.WRONG_BOARD: (
        "the wrong board",
        "Given {size}, it draws something that we could not read as that board.",
    ),
    Failure.WRONG_SIZE: ("the wrong size", _WRONG_SIZE),
    Failure.SIZE_SWAPPED: ("rows and columns are swapped", _WRONG_SIZE),
    Failure.CUT_OFF: ("cut off", "Given {size}, part of the board lies outside the window."),
    Failure.OVERLAPPING: ("overlapping", "Its gumdrops are so close that they hide one another."),
    Failure.HOLES: ("holes", "Given {size}, it leaves {gaps} of the cells empty."),
    Failure.ONE_COLOR: ("one colour", "Every gumdrop has the same colour."),
    Failure.ROWS_ALIKE: ("all rows alike", "Every row of its board, or every column, is the same."),
    Failure.NOT_CIRCLES: ("not circles", "Its board is made of rectangles, not circles."),
    Failure.WRONG_MOVE: ("{happened}", "After a click on {clicked}, at {cell}, {happened}."),
    Failure.REFILLS_ONE_COLOR: (
        "always one colour",
        "The gaps always get the same colour, not new random gumdrops.",
    ),
    Failure.TOP_IS_COPIED: (
        "the top is copied",
        "The gaps get a copy of the top gumdrop, not a new one.",
    ),
    **{
        kind: (mistake, f"{mistake.capitalize()}. {_GAIN}")
        for kind, mistake in {
            Failure.SCORE_NEVER_CHANGES: "the score never changes",
            Failure.LONE_GUMDROP_SCORES: "a lone gumdrop changes the score",
            Failure.SCORE_DOES_NOT_ADD_UP: "the score does not add up",
            Failure.THRESHOLD_IS_OFF: "a threshold is off by one",
            Failure.NOT_MULTIPLIED: "the points are not multiplied by the size of the region",
            Failure.WRONG_POINTS: "the points are wrong",
        }.items()
    },
    Failure.ENDS_AT_ONCE: ("it ends at once", "The game ended as soon as it had drawn its board."),
    Failure.ENDS_FAR_SHORT: (
        "it ends too soon",
        "With a target of {target}, the game ended {after_clicks}.",
    ),
    Failure.ENDS_TOO_SOON: (
        "it ends too soon",
        "With a target of {target}, the game ended when {score_then}.",
    ),
    Failure.GOES_ON_AT_THE_TARGET: ("it goes on at the target", _WENT_ON),
    Failure.GOES_ON_PAST_THE_TARGET: ("it goes on past the target", _WENT_ON),
}

SENTENCES: dict[Kind, str] = {
    **{kind: sentence for kind, (_, sentence) in FAILURES.items()},
    Pass.ASKS: "It asks {asked}",
    Pass.DRAWS_A_BOARD: "It draws a whole board of coloured circles.",
    Pass.DRAWS_EVERY_SIZE: (
        "It draws boards of the sizes that it is given, filled with coloured circles."
    ),
    Pass.REMOVES: "Clicks removed just what they should, or nothing, in all {needed} situations.",
    Pass.FALLS: "Gumdrops fell as far as they could, in all {needed} situations.",
    Pass.REFILLS: "Every gap got a new gumdrop, in all {needed} situations.",
    Pass.SCORES: (
        "The score that it {shows} is right for every size of region from {sizes}, and adds up."
    ),
    Pass.ENDS: "It ends on hitting the target exactly or jumping over it, and not before.",
    Pass.AS_FAR_AS_IT_CAN: "It was right in all {needed} situations that its wrong moves allow.",
    Unclear.SWAPPING_GAME: _ANOTHER + "two clicks swap two pieces.",
    Unclear.OTHER_CLICKING_GAME: (
        _ANOTHER + "it lacks this game's questions, and its clicks do not remove regions."
    ),
    Unclear.OTHER_PROGRAM: (
        _ANOTHER + "it neither asks this game's questions nor draws a board of coloured gumdrops."
    ),
    Unclear.CANNOT_BE_PLAYED: "It cannot be played here: {obstacle}.",
    Unclear.ANSWERS_REFUSED: "It took none of our answers to {asked}",
    Unclear.QUESTION_UNCLEAR: "We could not tell whether {asked} asks for {wanted}.",
    Unclear.TITLE_MAY_ASK: "The console never asks for {wanted}, but its first screen may.",
    Unclear.NOT_IN_A_GRID: "It draws the right number of gumdrops, but not in rows and columns.",
    Unclear.DRAWS_IMAGES: "It draws its board with pictures from files, which we cannot read.",
    Unclear.SOME_CELLS_UNREAD: "Some cells of its board hold something that we could not read.",
    Unclear.COLORS_UNREAD: "Its gumdrops do not differ in colour, so we could not tell them apart.",
    Unclear.OUTLINES: (
        "The board has the right size, but its pieces are outlines, not filled circles."
    ),
    Unclear.NOT_ALL_ROUND: "The board has the right size, but its pieces are not all round.",
    Unclear.TWO_CLICKS_A_MOVE: (
        "It takes two clicks to make a move, and shows no sign of the first."
    ),
    Unclear.SEEN_IN_PART: (
        "It was seen right in only {seen} of {needed} situations. Not seen: {unseen}."
    ),
    Unclear.HIDDEN: "The {hider} hides this, and we found no way round it.",
    Unclear.NOT_PLAYED_FAR_ENOUGH: "We could not play far enough to tell: {obstacle}.",
    Unclear.NO_SCORE_FOUND: "We found no score that it shows or keeps.",
    Unclear.NOT_SEEN: "We could not bring about the moves that would tell.",
}

_WHEN = {
    When.BEFORE_ANY_QUESTION: "before it asked anything",
    When.ON_AN_ANSWER: "on our answer to {last_asked}",
    When.AMONG_THE_QUESTIONS: "while asking its questions",
    When.BEFORE_THE_BOARD: "before the board of {size} was drawn",
    When.BEFORE_THE_FIRST_CLICK: "after it drew its board, and before the first click",
    When.ON_ANOTHER_BOARD: "on a board of {size}",
    When.AFTER_A_CLICK: "after a click on {cell}",
    When.ON_A_SPECIAL_PIECE: "after a click on a special piece",
    When.ON_A_RARE_DEAL: "when its rarest random numbers came up",
    When.GIVEN_A_TARGET: "when given a target of {target}",
    When.AT_THE_TARGET: "on reaching a target of {target}",
}
_DOUBTS = {
    Reason.GUESSED_ANSWER: "It may have taken our answer to its question for a wish to stop.",
    Reason.UNREAD_PICTURE: "It may be meant, so a person should look at it.",
    Reason.UNKNOWN_SCORE: "But we are not sure which number is its score.",
    Reason.OTHER_FAULT: "It may follow from another fault.",
    Reason.STANDING_FAULT: "It may follow from another fault.",
    Reason.CHANCE: "It may be a hidden bomb, or a bonus that comes by chance.",
    Reason.OWN_LIMIT: "It may have a limit of its own, as it is right within one.",
    Reason.UNFINISHED_EXTRA: "Plain gumdrops work, so a person should say what that costs.",
}
_TRAITS = {
    Trait.A_MISS: "misses",
    Trait.ONE_COLOR: "one colour",
    Trait.A_LARGE_REGION: "large regions",
}


def mistake_of(finding: Finding) -> str:
    if not isinstance(finding.kind, Failure):
        return ""
    return FAILURES[finding.kind][0].format_map(_words_for(finding))


def sentence_of(finding: Finding) -> str:
    fields = finding.fields
    parts = [SENTENCES[finding.kind].format_map(_words_for(finding))]
    if extras := fields.get("extras"):
        named = " or ".join(sorted({CHALLENGES[each] for each in extras}))
        parts.append(f"Moves set aside for {named}: {len(extras)}.")
    if lucky := fields.get("lucky"):
        parts.append(f"Moves set aside for a bonus that came by chance: {lucky}.")
    if in_part := fields.get("in_part"):
        parts.append(sentence_of(in_part))
    if isinstance(finding.kind, Failure):
        parts += map(_doubt_in_words, finding.doubts[:1])
    return " ".join(parts)


def _doubt_in_words(doubt: Doubt) -> str:
    if doubt.reason is Reason.OBSTACLE:
        return f"But {obstacle_in_words(doubt.subject)}."
    if doubt.reason is Reason.OWN_RULE:
        return f"It happened with {_TRAITS[doubt.subject]} only, so it may be a rule of its own."
    if doubt.reason is Reason.GUESSED_ANSWER and doubt.subject:
        return f"It may want another answer to {quoted([doubt.subject])}"
    return _DOUBTS[doubt.reason]


def _words_for(finding: Finding) -> dict[str, Any]:
    """Return the words for each blank that a sentence of this finding may have."""
    words = _words_for_fields(finding)
    if finding.game:
        words |= _words_for_the_opening(finding.game.opening)
    if move := finding.move:
        words["cell"] = place_of(move.turn.cell)
        is_lone = not move.gone
        words["clicked"] = (
            "a gumdrop that should stay" if is_lone else f"a region of {len(move.gone)}"
        )
    if crash := finding.crash:
        words["error"] = error_of(crash)
        words["error_name"] = error_of(crash) if crash.error == GRAPHICS_STOPPED else crash.error
        words["when"] = _WHEN[finding.fields["when"]].format_map(words)
        words["function"] = crash.stack[-1].function if crash.stack else ""
        if crash.obstacle:
            words["obstacle"] = obstacle_in_words(crash.obstacle)
    elif finding.cause:
        words["function"] = finding.cause.line.function
    return words


def _words_for_the_opening(opening: Opening) -> dict[str, Any]:
    words = {
        "size": "{} rows and {} columns".format(*opening.size),
        "target": opening.target,
        "last_asked": quoted(opening.questions[-1:]),
    }
    if grid := opening.grid:
        words |= {"drawn": "{} rows and {} columns".format(*grid.size), "gaps": len(grid.view.gaps)}
    return words


def _words_for_fields(finding: Finding) -> dict[str, Any]:
    fields = finding.fields
    words: dict[str, Any] = {"needed": fields.get("needed")}
    if "questions" in fields:
        words["asked"] = quoted(fields["questions"])
    if "roles" in fields:
        words["wanted"] = "rows and columns" if ROWS in fields["roles"] else "the score to play to"
    if "mistake" in fields:
        words["happened"] = MISTAKES[fields["mistake"]]
    if "missing" in fields:
        unseen = sorted(map(situation_in_words, fields["missing"]))
        more = [f"and {len(unseen) - _MOST_LISTED} more"] if len(unseen) > _MOST_LISTED else []
        words["unseen"] = "; ".join([*unseen[:_MOST_LISTED], *more])
        words["seen"] = fields["needed"] - len(unseen)
    if "gauge" in fields:
        words["shows"] = "shows" if fields["gauge"].is_shown else "keeps"
    if sizes := fields.get("sizes"):
        words["sizes"] = f"{sizes[0]} to {sizes[-1]}"
    if "gain" in fields:
        words |= _words_for_a_gain(fields["gain"])
    if "is_its_own" in fields:
        whose = "its score was" if fields["is_its_own"] else "the moves so far were worth"
        words["score_then"] = f"{whose} {fields['score']}"
    if "clicks" in fields:
        when = "at the first click" if fields["clicks"] == 1 else f"after click {fields['clicks']}"
        score = "" if fields["score"] is None else f", when its score was {fields['score']}"
        words["after_clicks"] = when + score
    if "by" in fields:
        what = "fault in" if fields["verdict"] is Verdict.FAILED else "doubt about"
        words["hider"] = f"{what} {fields['by'].name}"
    if "obstacle" in fields:
        words["obstacle"] = obstacle_in_words(fields["obstacle"])
    return words


def _words_for_a_gain(gain: Gain) -> dict[str, str]:
    size = len(gain.move.gone)
    due = f"A region of {size} earns {gain.due} points" if size else "A lone gumdrop earns nothing"
    if gain.before == gain.after:
        return {"due": due, "went": f"stayed at {gain.after}"}
    return {"due": due, "went": f"went from {gain.before} to {gain.after}"}

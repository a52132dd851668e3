"""Judges R1 to R3: the questions, and the first picture."""

from collections.abc import Sequence

from gumdrop.marking.judging.rulings import Ruling, Rulings, crashed, failed, passed, quoted, unsure
from gumdrop.marking.results import Picture, Verdict
from gumdrop.marking.transcript import COLUMNS, ROWS, TARGET, Game, Opening, Question, Roles

LARGE = (12, 14)
WRONG_SIZE = "the wrong size"

_ASKED_FOR = {
    "R1": ("rows and columns", (ROWS, COLUMNS)),
    "R2": ("the score to play to", (TARGET,)),
}


def judge_opening(games: Sequence[Game]) -> Rulings:
    """The first game is the one that was given the best answers. The rest try other sizes."""
    first = games[0]
    rulings = {}
    for name, (what, roles) in _ASKED_FOR.items():
        if ruling := _judge_question(first.opening, what, roles):
            rulings[name] = ruling
    if first.opening.crash:
        name, ruling = _judge_crash(first.opening)
        rulings[name] = ruling
    elif not first.opening.questions and not first.opening.has_window:
        sentence = "The program ends without asking anything or opening a window."
        rulings["R1"] = failed("it does nothing", sentence)
    rulings = {name: ruling.seen_in(first) for name, ruling in rulings.items()}
    if not first.opening.crash and (board := _judge_boards(games)):
        rulings["R3"] = board
    return rulings


def _judge_question(opening: Opening, what: str, roles: Roles) -> Ruling | None:
    """Return None if its turn never came."""
    asked = [question for role in roles if (question := opening.asking_for(role))]
    if opening.refused in asked:
        return unsure(f"It took none of our answers to {quoted(asked[-1].text)}")
    if len(asked) == len(roles):
        texts = " and ".join(dict.fromkeys(quoted(question.text) for question in asked))
        is_guess = not all(question.understood for question in asked)
        if is_guess and ROWS in roles and not opening.shows_its_board:
            return unsure(f"We could not tell whether {texts} asks for {what}.")
        return passed(f"It asks {texts}")
    if not opening.has_window or opening.refused or (opening.crash and not opening.grid):
        return None
    for question in opening.questions:
        if not question.roles and (not question.understood or set(roles) & set(question.mentions)):
            return unsure(f"We could not tell whether {quoted(question.text)} asks for {what}.")
    title = opening.title_mentions
    if title is not None and (not opening.questions or set(roles) & set(title)):
        return unsure(f"The console never asks for {what}, but its first screen may.")
    if asked:
        sentence = f"It asks for one number, not for {what}: {quoted(asked[0].text)}"
        return failed("it asks for one side only", sentence)
    return None if opening.crash else failed("it never asks", f"It never asks for {what}.")


def _judge_crash(opening: Opening) -> tuple[str, Ruling]:
    assert opening.crash
    name, when = _stage_under_way(opening)
    ruling = crashed(opening.crash, when)
    if guessed := _guessed_answer(opening):
        ruling = ruling.unless(f"It may want another answer to {quoted(guessed.text)}")
    return name, ruling


def _guessed_answer(opening: Opening) -> Question | None:
    """Return a question whose answer we had to guess, if that may be what crashed the program."""
    assert opening.crash
    error = opening.crash.error
    if not opening.questions or not error:
        return None
    last = opening.questions[-1]
    several = len(last.roles) > 1 or len(last.mentions) > 1
    over_form = error.startswith(("ValueError", "SyntaxError")) and not opening.has_window
    if (several and over_form) or not last.understood:
        return last
    return next((each for each in reversed(opening.questions) if each.is_choice), None)


def _stage_under_way(opening: Opening) -> tuple[str, str]:
    crash, grid = opening.crash, opening.grid
    assert crash
    if not opening.questions and not grid:
        return "R1", "before it asked anything"
    last = opening.questions[-1] if opening.questions else None
    if last and last.roles and (crash.place == last.place or "invalid literal" in crash.error):
        return "R2" if last.roles == (TARGET,) else "R1", f"on our answer to {quoted(last.text)}"
    if not opening.has_window and opening.missing:
        return "R2" if opening.missing == (TARGET,) else "R1", "while asking its questions"
    if not (grid and opening.shows_its_board and not grid.view.gaps):
        return "R3", "before the board of {} rows and {} columns was drawn".format(*opening.size)
    return "R3", "after it drew its board, and before the first click"


def _judge_boards(games: Sequence[Game]) -> Ruling | None:
    for game in games:
        opening = game.opening
        is_further = game is not games[0]
        if is_further and was_refused(opening):
            continue
        if opening.crash:
            when = "on a board of {} rows and {} columns".format(*opening.size)
            return crashed(opening.crash, when).seen_in(game)
        ruling = judge_board(opening)
        if is_further and opening.size == LARGE and ruling and ruling.verdict is not Verdict.PASSED:
            if not (opening.grid and opening.grid.size == LARGE):
                continue  # it may have a largest size, and keep to it
            if opening.grid.outside:  # every window of a fixed size is too small for some board
                ruling = unsure(
                    f"{ruling.finding.sentence} Smaller boards fit.", *ruling.finding.pictures
                )
        if ruling is None or ruling.verdict is not Verdict.PASSED:
            return ruling and ruling.seen_in(game)
    if {ROWS, COLUMNS} & set(games[0].opening.missing):
        return passed("It draws a whole board of coloured circles.")
    return passed("It draws boards of the sizes that it is given, filled with coloured circles.")


def was_refused(opening: Opening) -> bool:
    """Return whether it asked again, left without a window, or raised an error on purpose."""
    if opening.crash:
        return opening.crash.place.partition(": ")[2].startswith(("raise ", "assert "))
    return bool(opening.refused) or not opening.has_window


def judge_board(opening: Opening) -> Ruling | None:
    """Return None if no window ever opened, for a reason that belongs to R1 or R2."""
    grid = opening.grid
    if opening.has_loose_gumdrops:
        return unsure("It draws the right number of gumdrops, but not in rows and columns.")
    if not grid:
        return _judge_no_board(opening)
    given = "Given {} rows and {} columns".format(*opening.size)
    gaps = grid.view.gaps
    picture = Picture("The first board", grid.view.board, marked=tuple(gaps))
    if grid.size != opening.size and not {ROWS, COLUMNS} & set(opening.missing):
        if grid.style != "round":
            sentence = f"{given}, it draws something that we could not read as that board."
            return failed("the wrong board", sentence).unless("It may be another kind of board.")
        mistake = "rows and columns are swapped" if grid.size[::-1] == opening.size else WRONG_SIZE
        return failed(
            mistake, "{}, it draws {} rows and {} columns.".format(given, *grid.size), picture
        )
    if grid.outside:
        picture = Picture("Cut off", grid.view.board, marked=grid.outside)
        return failed("cut off", f"{given}, part of the board lies outside the window.", picture)
    if grid.overlaps:
        ruling = failed("overlapping", "Its gumdrops are so close that they hide one another.")
        return ruling.unless("It may be meant.")
    if gaps and opening.has_images:
        return unsure("Some cells of its board hold something that we could not read.", picture)
    if gaps:
        return failed("holes", f"{given}, it leaves {len(gaps)} of the cells empty.", picture)
    if len({color for line in grid.view.board for color in line}) == 1:
        if opening.unexplained or grid.view.special or grid.has_labels:
            return unsure("Its gumdrops do not differ in colour, so we could not tell them apart.")
        return failed("one colour", "Every gumdrop has the same colour.", picture)
    if grid.style == "square":
        return failed("not circles", "Its board is made of rectangles, not circles.", picture)
    if grid.style != "round":
        shape = (
            "are outlines, not filled circles" if grid.style == "hollow" else "are not all round"
        )
        return unsure(f"The board has the right size, but its pieces {shape}.", picture)
    return passed("")


def _judge_no_board(opening: Opening) -> Ruling | None:
    if not opening.has_window:
        if ROWS in opening.missing or opening.refused or opening.unexplained:
            return None
        return failed("no window", "After its questions it ends without opening a window.")
    if opening.has_images:
        return unsure("It draws its board with pictures from files, which we cannot read.")
    ruling = failed("no board", "It opens a window, but no board of gumdrops appears there.")
    if opening.refused or opening.has_other_picture:
        return ruling.unless("It draws something else, which a person should look at.")
    return ruling

"""Judges R1 to R3: the questions, and the first picture."""

import re
from dataclasses import replace

from gumdrop.marking.playing.game import Game, Table
from gumdrop.marking.playing.questions import (
    COLUMNS,
    ROWS,
    TARGET,
    Question,
    mentions_role,
    roles_named,
)
from gumdrop.marking.playing.starting import shows_its_board
from gumdrop.marking.playing.verdicts import Findings, failed, passed, quoted, unsure
from gumdrop.marking.results import Finding, Picture, Verdict
from gumdrop.marking.running.chance import Deal
from gumdrop.marking.seeing.sight import Eye, View, window_of

_LARGE = (12, 14)


def judge_questions(game: Game) -> Findings:
    """Leave out a requirement whose turn never came."""
    interview, crash = game.interview, game.crash
    found: Findings = {}
    wanted = {"R1": ("rows and columns", ROWS, COLUMNS), "R2": ("the score to play to", TARGET)}
    for name, (what, *roles) in wanted.items():
        asked = [question for role in roles if (question := interview.asking_for(role))]
        numbered = [text for text in game.title_texts if re.search(r"\d", text)]
        offers_choice = len(numbered) > 1 or mentions_role(game.title_texts, tuple(roles))
        passed_over = [
            each
            for each in interview.questions
            if not each.roles and (not each.understood or mentions_role([each.text], tuple(roles)))
        ]
        if interview.refused in asked:
            found[name] = unsure(f"It took none of our answers to {quoted(asked[-1].text)}")
        elif len(asked) == len(roles):
            texts = dict.fromkeys(quoted(question.text) for question in asked)
            found[name] = passed(f"It asks {' and '.join(texts)}")
        elif not game.layout or interview.refused:
            continue
        elif passed_over:
            text = quoted(passed_over[0].text)
            found[name] = unsure(f"We could not tell whether {text} asks for {what}.")
        elif game.setup.title_clicks and (not interview.questions or offers_choice):
            found[name] = unsure(f"The console never asks for {what}, but its first screen may.")
        elif asked:
            found[name] = failed(f"It asks for one number, not for {what}: {quoted(asked[0].text)}")
        elif not crash:
            found[name] = failed(f"It never asks for {what}.")

    if crash:
        name, when = _interrupted(game)
        found[name] = crash.finding(when)
        if guessed := _guessed_answer(game):
            doubt = f"{found[name].sentence} It may want another answer to {quoted(guessed.text)}"
            found[name] = Finding(Verdict.UNSURE, doubt, crash.place)
    elif not interview.questions and not game.first_windows:
        found["R1"] = failed("The program ends without asking anything or opening a window.")
    return found


def _guessed_answer(game: Game) -> Question | None:
    """Return a question whose answer we had to guess, if that may be what crashed the program."""
    interview, crash = game.interview, game.crash
    assert crash
    if not interview.questions or not crash.text:
        return None
    last = interview.questions[-1]
    several = len(last.roles) > 1 or len(roles_named(last.text)) > 1
    over_form = crash.text.startswith(("ValueError", "SyntaxError")) and not game.first_windows
    if (several and over_form) or not last.understood:
        return last
    return next(reversed(interview.choices), None)


def _interrupted(game: Game) -> tuple[str, str]:
    interview, crash = game.interview, game.crash
    assert crash
    if not interview.questions and not game.layout:
        return "R1", "before it asked anything"
    last = interview.questions[-1] if interview.questions else None
    on_the_answer = last and (crash.place == last.place or "invalid literal" in crash.text)
    if last and last.roles and on_the_answer:
        return "R2" if last.roles == (TARGET,) else "R1", f"on our answer to {quoted(last.text)}"
    if not game.first_windows and interview.missing:
        return "R2" if interview.missing == (TARGET,) else "R1", "while asking its questions"
    view = _first_view(game)
    if not (shows_its_board(game) and view and not view.gaps):
        return "R3", "before the board of {} rows and {} columns was drawn".format(*game.setup.size)
    if re.search(r"not supported between.*'str'", crash.text):
        return "R8", "on comparing the score with the target"
    return "R3", "while it set up its window"


def judge_board(table: Table, games: list[Game]) -> Finding | None:
    """Return None if no window ever opened, for a reason that belongs to R1 or R2."""
    game, layout = games[0], games[0].layout
    sized = not {ROWS, COLUMNS} & set(game.interview.missing)
    view = _first_view(game)
    if not layout or not view:
        return _judge_no_board(game)
    if not sized:
        return unsure("It draws a board, but there was no size to compare that with.")

    asked = "Given {} rows and {} columns".format(*game.setup.size)
    picture = Picture("The first board", view.board, marked=tuple(view.gaps))
    if layout.size != game.setup.size:
        drawn = "it draws {} rows and {} columns".format(*layout.size)
        if layout.style != "round" or _has_strays(game):
            return unsure(f"{asked}, it draws something that we could not read as that board.")
        return failed(f"{asked}, {drawn}.", picture)
    if cut := _cut_off(game):
        return cut
    if view.gaps:
        if _has_images(game):
            return unsure(
                "Some cells of its first board hold something that we could not read.", picture
            )
        return failed(f"{asked}, it leaves {len(view.gaps)} of the cells empty.", picture)
    if len({color for row in view.board for color in row}) == 1:
        if game.interview.unexplained or len(view.odd) or first_eye(game).marks_differ:
            return unsure("Its gumdrops do not differ in colour, so we could not tell them apart.")
        return failed("Every gumdrop has the same colour.", picture)
    if layout.style == "square":
        return failed("Its board is made of rectangles, not circles.", picture)
    if layout.style != "round":
        shape = "are outlines" if layout.style == "hollow" else "are not all round"
        return unsure(f"The board has the right size, but its pieces {shape}.", picture)

    if any(1 < limit < max(_LARGE) for limit in game.interview.limits):
        return passed("It draws wide and tall boards of coloured circles.")
    large = Game(table, replace(game.setup, size=_LARGE), Deal())
    if large.crash and large.crash.text.startswith("IndexError"):
        return large.crash.finding("on a board of {} rows and {} columns".format(*_LARGE))
    if cut := _cut_off(large):  # every window of a fixed size is too small for some board
        return unsure(f"{cut.sentence} Smaller boards fit.", *cut.pictures)
    return passed("It draws wide, tall and large boards of coloured circles.")


def _cut_off(game: Game) -> Finding | None:
    layout, view = game.layout, _first_view(game)
    if not layout or not view or layout.size != game.setup.size or shows_its_board(game):
        return None
    inside = layout.in_window()
    outside = tuple(
        (row, col)
        for row, y in enumerate(layout.ys)
        for col, x in enumerate(layout.xs)
        if x not in inside.xs or y not in inside.ys
    )
    sentence = "Given {} rows and {} columns, part of the board lies outside the window."
    return failed(sentence.format(*layout.size), Picture("Cut off", view.board, marked=outside))


def _judge_no_board(game: Game) -> Finding | None:
    interview = game.interview
    if not game.first_windows:
        ended = not (interview.missing or interview.refused or interview.unexplained)
        return failed("After its questions it ends without opening a window.") if ended else None
    shapes = [shape for window in game.first_windows for shape in window.shapes]
    places = {(round(s.x), round(s.y)) for s in shapes if s.kind != "line"}
    invites = any(re.search(r"press|key|type|start|choose|select", s.text, re.I) for s in shapes)
    lines = sum(shape.kind == "line" for shape in shapes)
    cells = game.setup.size[0] * game.setup.size[1]
    if _has_images(game):
        return unsure("It draws its board with pictures from files, which we cannot read.")
    if interview.missing or interview.refused or invites or max(len(places), lines) > cells / 2:
        return unsure("We found no grid of gumdrops in its window. It may be another game.")
    return failed("It opens a window, but no board of gumdrops appears there.")


def _has_images(game: Game) -> bool:
    return any(shape.kind == "image" for window in game.first_windows for shape in window.shapes)


def _has_strays(game: Game) -> bool:
    """Are there enough gumdrops for the board, but not in one even grid?"""
    layout, (rows, cols) = game.layout, game.setup.size
    assert layout
    shapes = [shape for window in game.first_windows for shape in window.shapes]
    alike = [s for s in shapes if s.kind == "round" and abs(s.width - layout.width) < 1]
    places = {(round(shape.x), round(shape.y)) for shape in alike}
    strays = [place for place in places if not layout.has_piece_at(*place)]
    in_grid = layout.size[0] * layout.size[1]
    return in_grid < rows * cols <= in_grid + len(strays)


def first_eye(game: Game) -> Eye:
    assert game.layout
    window = window_of(game.layout, game.first_windows)
    assert window
    return Eye(game.layout, window)


def _first_view(game: Game) -> View | None:
    return first_eye(game).read(game.layout, game.first_windows) if game.layout else None

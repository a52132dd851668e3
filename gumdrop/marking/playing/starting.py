"""Finds answers that a program accepts, and the clicks that get past its title."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, permutations, product

from gumdrop.marking.playing.game import Game, Table
from gumdrop.marking.playing.questions import COLUMNS, ROWS, SEPARATORS, TARGET, Roles, Setup
from gumdrop.marking.running.chance import Deal

# Small boards are quick to play. The others are for programs that set limits.
SIZES = [(5, 7), (8, 10), (10, 12), (4, 5)]
TARGETS = [9000, 5000, 2000, 1000, 500, 100, 20000]
_MOST_ATTEMPTS = 60
_MOST_TITLE_CLICKS = 3


def shows_its_board(game: Game) -> bool:
    """Does it show a whole board of the size that it was given?"""
    layout = game.layout
    return layout is not None and layout.in_window().size == game.setup.size


def start(table: Table) -> list[Game]:
    """Return a wide and a tall game that both start well, or else the first that did not."""
    game = _search(table, Setup(SIZES[0], TARGETS[0]))
    if game.setup.guesses and _is_ready(game):
        game = _search(table, replace(game.setup, cautious=False))
    first: list[Game] = []
    while _is_ready(game):
        tall = Game(table, replace(game.setup, size=game.setup.size[::-1]), Deal())
        if _is_ready(tall):
            return [game, tall]
        first = first or ([game] if _has_refused(tall) else [tall])
        if tall.crash or game.setup.size == SIZES[-2]:
            break
        larger = SIZES[(SIZES.index(game.setup.size) + 1) % len(SIZES)]
        game = Game(table, replace(game.setup, size=larger), Deal())
    return first or [game]


def _is_ready(game: Game) -> bool:
    unplaced = game.interview.missing and game.interview.unexplained
    return shows_its_board(game) and not (game.crash or game.interview.refused or unplaced)


def _has_refused(game: Game) -> bool:
    """Did it ask again, leave without a window, or raise an error of its own on purpose?"""
    if game.crash:
        return game.crash.place.partition(": ")[2].startswith(("raise ", "assert "))
    return bool(game.interview.refused) or not (game.started or game.first_windows)


def _search(table: Table, setup: Setup) -> Game:
    """Follow up first the attempt at which it took the most answers."""
    untried, seen = [(0, setup)], {setup}
    games: list[Game] = []
    while untried and len(games) < _MOST_ATTEMPTS:
        untried.sort(key=lambda each: -each[0])
        games.append(game := Game(table, untried.pop(0)[1], Deal()))
        if _is_ready(game):
            return game
        if game.crash and not game.crash.text:  # stuck, and too slow to try again and again
            break
        fresh = [each for each in _alternatives(game) if each not in seen]
        seen.update(fresh)
        untried += [(len(game.interview.questions), each) for each in fresh]
    return max(games, key=_progress)


def _progress(game: Game) -> tuple[int, ...]:
    interview = game.interview
    answered = (not interview.refused, bool(game.first_windows), not _has_refused(game))
    on_an_answer = game.crash and game.crash.text.startswith("ValueError")
    drawn = dict(zip((ROWS, COLUMNS), game.layout.size, strict=True)) if game.layout else {}
    given = dict(zip((ROWS, COLUMNS), game.setup.size, strict=True))
    guessed = [role for _, roles in game.setup.guesses for role in roles if role in drawn]
    refuted = any(abs(drawn[role] - given[role]) > 1 for role in guessed)
    return *answered, bool(drawn), not on_an_answer, not refuted, -len(interview.missing)


def _alternatives(game: Game) -> Iterator[Setup]:
    """Yield what a person would try next, after a start that went wrong."""
    setup, interview = game.setup, game.interview
    unclear = [question for question in interview.questions if not question.understood]
    if unclear and setup.cautious:
        known = {role for each in interview.questions if each.understood for role in each.roles}
        open_roles = [role for role in (ROWS, COLUMNS, TARGET) if role not in known]
        ways: list[list[Roles]] = [[(role,) for role in open_roles]]
        if open_roles[:2] == [ROWS, COLUMNS]:
            rest = ways[0][2:]
            ways += [[(ROWS, COLUMNS), *rest], [(COLUMNS, ROWS), *rest]]
        numbers = [question.number for question in unclear[:4]]
        for way in ways:
            count = min(len(way), len(numbers))
            for chosen, roles in product(permutations(numbers, count), combinations(way, count)):
                yield replace(setup, guesses=tuple(zip(chosen, roles, strict=True)))

    last = interview.refused or next(reversed(interview.questions), None)
    if not game.started and any(len(question.roles) > 1 for question in interview.questions):
        yield from (replace(setup, separator=number) for number in range(len(SEPARATORS)))
    # An answer that it did not expect may crash it much later.
    suspects = [*filter(None, [last]), *(interview.choices if game.crash else ())]
    for each in suspects if not game.started else ():
        if not each.roles and setup.retries.count(each.number) + 1 < len(each.answers):
            yield replace(setup, retries=tuple(sorted((*setup.retries, each.number))))
    most = _MOST_TITLE_CLICKS if game.layout is None else int(setup.size == SIZES[0])
    if game.started and setup.title_clicks < most and not shows_its_board(game):
        yield replace(setup, title_clicks=setup.title_clicks + 1)

    blamed = interview.refused.roles if interview.refused else (ROWS, TARGET)
    refused = _has_refused(game) and last is not None
    stretched = game.layout and not game.crash and not shows_its_board(game)  # to its minimum?
    if (refused and {ROWS, COLUMNS} & set(blamed)) or (stretched and not setup.title_clicks):
        sizes = SIZES if refused else SIZES[:-1]
        yield from (replace(setup, size=size) for size in sizes)
    if refused and TARGET in blamed:
        yield from (replace(setup, target=target) for target in TARGETS)

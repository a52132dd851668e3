"""Finds answers that a program accepts, and the clicks that get past its title."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, permutations, product

from gumdrop.marking.model.transcript import COLUMNS, ROWS, TARGET, Opening, Roles
from gumdrop.marking.playing.game import LiveGame
from gumdrop.marking.playing.questions import SEPARATORS, Setup

# Small boards are quick to play, and a high target keeps a game going. The rest are for programs
# that set limits.
SIZES = [(5, 7), (8, 10), (10, 12), (4, 5)]
TARGETS = [99000, 9000, 5000, 2000, 1000, 500, 100, 20000]
_MOST_ATTEMPTS = 60
_MOST_TITLE_CLICKS = 3
_MOST_GUESSES = 4  # questions
_MOST_SHUFFLED = 1  # rows or columns that a board may be out by, if our guess at its size is right

Starter = Callable[[Setup], LiveGame]


def find_openings(start: Starter) -> list[LiveGame]:
    """Return a wide and a tall game that both start well, or else the first that did not."""
    game = _search(start, Setup(SIZES[0], TARGETS[0]))
    if game.setup.guesses and is_ready(game.record.opening):
        game = _search(start, replace(game.setup, cautious=False))
    first: list[LiveGame] = []
    while is_ready(game.record.opening):
        tall = start(replace(game.setup, size=game.setup.size[::-1]))
        if is_ready(tall.record.opening):
            return [game, tall]
        first = first or [game, tall]
        if tall.record.opening.crash or game.setup.size == SIZES[-2]:
            break
        larger = SIZES[(SIZES.index(game.setup.size) + 1) % len(SIZES)]
        game = start(replace(game.setup, size=larger))
    return first or [game]


def is_ready(opening: Opening) -> bool:
    unplaced = opening.missing and opening.unexplained
    return opening.shows_its_board and not (opening.crash or opening.refused or unplaced)


def _search(start: Starter, setup: Setup) -> LiveGame:
    """Follow up first the attempt at which it took the most answers."""
    untried, seen = [(0, setup)], {setup}
    games: list[LiveGame] = []
    while untried and len(games) < _MOST_ATTEMPTS:
        untried.sort(key=lambda each: -each[0])
        games.append(game := start(untried.pop(0)[1]))
        opening = game.record.opening
        if is_ready(opening):
            return game
        if opening.crash and not opening.crash.error:  # stuck, and too slow to try again and again
            break
        fresh = [each for each in _alternatives(game.setup, opening) if each not in seen]
        seen.update(fresh)
        untried += [(len(opening.questions), each) for each in fresh]
    return max(games, key=_progress)


def _progress(game: LiveGame) -> tuple[int, ...]:
    opening = game.record.opening
    answered = (not opening.refused, opening.has_window, not opening.was_refused)
    on_an_answer = opening.crash and opening.crash.error == "ValueError"
    drawn = dict(zip((ROWS, COLUMNS), opening.grid.size, strict=True)) if opening.grid else {}
    given = dict(zip((ROWS, COLUMNS), opening.size, strict=True))
    guessed = [role for _, roles in game.setup.guesses for role in roles if role in drawn]
    refuted = any(abs(drawn[role] - given[role]) > _MOST_SHUFFLED for role in guessed)
    understood = not on_an_answer, not refuted, -len(opening.missing)
    return *answered, bool(drawn), *understood, opening.has_other_picture


def _alternatives(setup: Setup, opening: Opening) -> Iterator[Setup]:
    """Yield what a person would try next, after a start that went wrong."""
    if setup.cautious:
        yield from _other_guesses(setup, opening)
    if not opening.waits:
        yield from _other_answers(setup, opening)
    elif not opening.shows_its_board:
        most = _MOST_TITLE_CLICKS if opening.grid is None else int(setup.size == SIZES[0])
        if setup.title_clicks < most:
            yield replace(setup, title_clicks=setup.title_clicks + 1)

    blamed = opening.refused.roles if opening.refused else (ROWS, TARGET)
    refused = opening.was_refused and bool(opening.questions)
    if refused and {ROWS, COLUMNS} & set(blamed):
        yield from (replace(setup, size=size) for size in SIZES)
    elif _may_have_a_least_size(opening) and not setup.title_clicks:
        yield from (replace(setup, size=size) for size in SIZES[:-1])
    if refused and TARGET in blamed:
        yield from (replace(setup, target=target) for target in TARGETS)


def _may_have_a_least_size(opening: Opening) -> bool:
    grid = opening.grid
    if not grid or opening.crash or grid.size == opening.size or ROWS in opening.missing:
        return False
    return grid.size[0] >= opening.size[0] and grid.size[1] >= opening.size[1]


def _other_guesses(setup: Setup, opening: Opening) -> Iterator[Setup]:
    unclear = [each.number for each in opening.questions if not each.understood][:_MOST_GUESSES]
    known = {role for each in opening.questions if each.understood for role in each.roles}
    open_roles = [role for role in (ROWS, COLUMNS, TARGET) if role not in known]
    ways: list[list[Roles]] = [[(role,) for role in open_roles]]
    if open_roles[:2] == [ROWS, COLUMNS]:
        rest = ways[0][2:]
        ways += [[(ROWS, COLUMNS), *rest], [(COLUMNS, ROWS), *rest]]
    for way in ways if unclear else ():
        count = min(len(way), len(unclear))
        for chosen, roles in product(permutations(unclear, count), combinations(way, count)):
            yield replace(setup, guesses=tuple(zip(chosen, roles, strict=True)))


def _other_answers(setup: Setup, opening: Opening) -> Iterator[Setup]:
    if any(len(question.roles) > 1 for question in opening.questions):
        yield from (replace(setup, separator=number) for number in range(len(SEPARATORS)))
    suspects = [opening.refused] if opening.refused else list(opening.questions[-1:])
    if opening.crash:  # an answer that it did not expect may crash it much later
        suspects += [each for each in opening.questions if each.is_choice]
    for each in suspects:
        if not each.roles and setup.retries.count(each.number) + 1 < len(each.answers):
            yield replace(setup, retries=tuple(sorted((*setup.retries, each.number))))

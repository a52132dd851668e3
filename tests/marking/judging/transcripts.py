"""Transcripts that are made up from the rules, with no program behind them."""

from gumdrop.marking.model.rules import ASSIGNMENT, fallen
from gumdrop.marking.model.situations import BY_SIDES, removed_by
from gumdrop.marking.model.transcript import (
    COLUMNS,
    ROWS,
    TARGET,
    Game,
    Grid,
    Opening,
    Purpose,
    Question,
    Transcript,
    Turn,
    View,
)
from gumdrop.marking.playing.boards import plan_board, plants_for

COLORS = {"a": (200, 0, 0), "b": (0, 200, 0), "c": (0, 0, 200), "d": (200, 200, 0), ".": None}
QUESTIONS = tuple(
    Question(number, f"{role}?", roles=(role,))
    for number, role in enumerate((ROWS, COLUMNS, TARGET))
)
SIZE, FAR = (5, 7), 99000


def board_of(picture):
    return tuple(tuple(COLORS[letter] for letter in row) for row in picture.split())


def refilled(board, gone, color):
    return tuple(tuple(each or color for each in line) for line in fallen(board, gone))


def opening(board, target=FAR, **more):
    size = len(board), len(board[0])
    usual = {"questions": QUESTIONS, "has_window": True, "grid": Grid(View(board)), "waits": True}
    return Opening(size, target, **{**usual, **more})


def turn(before, cell, after, draws=0, **more):
    """The pictures are in letters, and new gumdrops were steered to d."""
    views = View(board_of(before)), View(board_of(after))
    return Turn(cell, *views, draws=draws, steered=draws, refill=COLORS["d"], **more)


def game(board, clicks, rules=ASSIGNMENT, points=None, target=FAR, ends=lambda s, t: s >= t):
    played, score = Game(Purpose.MOVES, opening(board, target)), 0
    for cell in clicks:
        gone = removed_by(board, cell, BY_SIDES, rules)
        new = next(COLORS[each] for each in "dc" if COLORS[each] != board[cell[0]][cell[1]])
        after = refilled(board, gone, new)
        score += (points or rules.points_for)(len(gone))
        over = ends(score, target)
        played.turns.append(
            Turn(
                cell,
                View(board),
                View(after),
                (),
                {"score": (score,)},
                frozenset(),
                len(gone),
                new,
                len(gone),
                over=over,
            )
        )
        if over:
            break
        board = after
    return played


def whole_play(rules=ASSIGNMENT, leave_out=lambda situations: False, **habits):
    """Return a transcript with every situation, and targets of every length."""
    palette = [COLORS[each] for each in "abc"]
    games = []
    for plant in plants_for(SIZE, BY_SIDES, rules):
        seen = {each for earlier in games for each in earlier[1]}
        if plant.situations - seen and not leave_out(plant.situations):
            cells = plan_board(SIZE, 4, [plant], plant.situations)[0].board
            board = tuple(
                tuple(palette[cells[r, c]] for c in range(SIZE[1])) for r in range(SIZE[0])
            )
            games.append((game(board, [plant.click], rules, **habits), plant.situations))

    board = board_of("aabbbbb aabbbbb ccccccc ccccccc ccccccc")
    long = [(0, 0), (0, 6), *[(4, 0)] * 12]
    first = game(board, long, rules, **habits)
    scores = [each.numbers["score"][0] for each in first.turns]
    trials = []
    for digits in range(2, 6):
        start = first
        clicks = next((n for n, s in enumerate(scores, 1) if len(str(s)) == digits), None)
        moves = long
        if clicks is None:
            moves = [(0, 0), (4, 6), (4, 6)]
            start = game(
                board_of("aaaaabb cbcbcbc bcbcbcb cbcbcbc bcbcbcc"), moves, rules, **habits
            )
            games.append((start, ()))
            clicks = 1
        score = start.turns[clicks - 1].numbers["score"][0]
        for target in (score, score - 1):
            trial = game(
                start.turns[0].before.board, moves[: clicks + 1], rules, target=target, **habits
            )
            trial.purpose, trial.repeats, trial.repeated_clicks = Purpose.ENDING, start, clicks
            trials.append(trial)
    shown = Game(Purpose.OPENING, opening(board_of("abcdabc bcdabcd cdabcda dabcdab abcdabc")))
    return Transcript([shown, *(each for each, _ in games), first, *trials])

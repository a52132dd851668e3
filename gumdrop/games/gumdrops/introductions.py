"""The cards that introduce a rule. Each picture is a real move, played on a small board."""

from gumdrop.games.gumdrops import challenges, items
from gumdrop.games.gumdrops.items import ITEMS
from gumdrop.kit import Board, Cell, Introduction, Settings, region, unpack

# An item goes in the middle, with a region of 1s beside it.
EXAMPLE, MIDDLE, BESIDE = "2134234 3112423 4234312", (1, 3), (1, 2)
CORNERS_EXAMPLE = "2134123 3412314 4231432"


def introductions(settings: Settings) -> list[Introduction]:
    """Return a card for each rule in these settings that the plain game lacks."""
    cards: dict[str, Introduction] = {}
    for number in items.in_play(settings):
        card = _item_card(number, settings)
        cards.setdefault(card.name, card)  # both rockets share one
    if settings.diagonals:
        text = "Gumdrops that touch by a corner are neighbours too."
        board = unpack(CORNERS_EXAMPLE)
        cards["corners"] = Introduction(
            "corners", "New: corners join", text, board, region(board, BESIDE, diagonals=True)
        )
    if any(piece not in ITEMS for piece, _ in settings.goals):
        text = "The bar shows how many of a colour are left to gather, by region or by booster."
        board = unpack(EXAMPLE)
        cards["colour goals"] = Introduction(
            "colour goals", "New: gather a colour", text, board, region(board, BESIDE)
        )
    return list(cards.values())


def _item_card(number: int, settings: Settings) -> Introduction:
    item, board = ITEMS[number], unpack(EXAMPLE)
    board[MIDDLE[0]][MIDDLE[1]] = number
    name, title = f"{item.name}s", f"New: {item.name}s"
    if number in settings.boosters:
        name, title = f"earned {item.name}s", f"Earn a {item.name}"
    cleared = _cleared(board, MIDDLE if item.clears else BESIDE, settings)
    return Introduction(name, title, items.how_it_works(number, settings), board, cleared)


def _cleared(board: Board, click: Cell, settings: Settings) -> frozenset[Cell]:
    return challenges.whole_move(board, click, region(board, click), settings).cleared

"""The cards that introduce a rule. Each picture is a real move, played on a small board."""

from functools import partial

from gumdrop.games.gumdrops import items
from gumdrop.games.gumdrops.clearing import whole_move
from gumdrop.games.gumdrops.combos import COMBOS, HOW_TO_COMBINE, Combo, pair_at
from gumdrop.games.gumdrops.items import ITEMS
from gumdrop.kit import Board, Cell, Introduction, Settings, cells, put, region, unpack

# An item goes in the middle, with a region of 1s beside it.
EXAMPLE, MIDDLE, BESIDE = "2134234 3112423 4234312", (1, 3), (1, 2)
CORNERS_EXAMPLE = "2134123 3412314 4231432"
COMBO_EXAMPLE, CLICKED, PARTNER = "2134234 3412423 4233141 1341232 2423413", (2, 3), (2, 4)
STACKED = [(2, 2), (2, 3), (2, 4), MIDDLE]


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
    combos = [_combo_card(names, settings) for names in COMBOS] if settings.combines else []
    return [*cards.values(), *combos]


def _item_card(number: int, settings: Settings) -> Introduction:
    item, board = ITEMS[number], unpack(EXAMPLE)
    put(board, STACKED if item.lasts else [MIDDLE], number)
    name, title = f"{item.name}s", f"New: {item.name}s"
    if number in settings.boosters:
        name, title = f"earned {item.name}s", f"Earn a {item.name}"
    cleared = _cleared(board, MIDDLE if item.clears else BESIDE, settings)
    card = Introduction(name, title, items.how_it_works(number, settings), board, cleared)
    # A daily board has every rule at once, so there each card waits for its piece.
    return card._replace(is_due=partial(_holds, {item.name})) if settings.combines else card


def _combo_card(names: tuple[str, str], settings: Settings) -> Introduction:
    """The first card comes with the first booster. Each other waits until its pair touches."""
    combo, board = COMBOS[names], unpack(COMBO_EXAMPLE)
    for cell, name in zip((CLICKED, PARTNER), names, strict=True):
        put(board, [cell], next(each for each in settings.boosters if ITEMS[each].name == name))
    title, is_due = " and ".join(names).capitalize(), partial(_has_pair, combo, settings)
    if names == next(iter(COMBOS)):
        boosters = {ITEMS[number].name for number in settings.boosters}
        title, is_due = "New: boosters combine", partial(_holds, boosters)
    text, cleared = f"{HOW_TO_COMBINE} {combo.does}", _cleared(board, CLICKED, settings)
    return Introduction(" with ".join(names), title, text, board, cleared, is_due)


def _holds(names: set[str], board: Board) -> bool:
    return any(piece in ITEMS and ITEMS[piece].name in names for line in board for piece in line)


def _has_pair(combo: Combo, settings: Settings, board: Board) -> bool:
    pairs = (pair_at(board, cell, settings) for cell in cells(board))
    return any(pair and pair.combo is combo for pair in pairs)


def _cleared(board: Board, click: Cell, settings: Settings) -> frozenset[Cell]:
    return whole_move(board, click, region(board, click), settings).cleared

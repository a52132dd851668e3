"""--step: each key press makes one call, and the window says what it did."""

from collections.abc import Mapping
from typing import Any

from gumdrop.games.gumdrops.lessons.stand_ins import Function, Functions, LeftError, differences
from gumdrop.kit import MARKED, Game, Session, View, counted

CALLS = ("has_identical_neighbor", "spread", "replace", "gravity", "fill_board", "calc_points")
WELCOME = "Click a gumdrop\nThen each key press makes one call."


def stepping(names: Mapping[str, Any], game: Game, session: Session) -> Functions:
    in_turn = False

    def take_turn(game: Game, view: View, row: int, col: int) -> None:
        nonlocal in_turn
        in_turn = True
        try:
            names["take_turn"](game, view, row, col)
        finally:
            in_turn = False

    def shown(name: str) -> Function:
        def call(*arguments: Any) -> Any:
            if not in_turn:
                return names[name](*arguments)
            if name != CALLS[0] and not session.wait_for_key():  # the click itself makes the first
                raise LeftError
            before = [list(line) for line in game.board]
            answer = names[name](*arguments)
            changed = differences(before, game.board)
            board = [list(line) for line in game.board]
            if name == CALLS[0]:
                changed = [(arguments[1], arguments[2])]
                if answer:  # the turn marks it next, with no call to show
                    board[arguments[1]][arguments[2]] = MARKED
            session.view.draw(board)
            words = ", ".join("board" if each is game.board else str(each) for each in arguments)
            result = "" if answer is None else f" returned {answer}"
            session.show_note(
                f"{name}({words}){result}\n{_meaning(name, answer, len(changed))}", changed
            )
            return answer

        return call

    return {
        "take_turn": take_turn,
        **{name: shown(name) for name in CALLS},
    }


def _meaning(name: str, answer: Any, changed: int) -> str:
    cells = counted(changed, "cell")
    if name == "has_identical_neighbor":
        if not answer:
            return "No neighbour has its colour, so it stays. Click another."
        return "So the cell is marked with -1. Press a key for each call."
    if name == "spread":
        return (
            f"It marked {cells} with -1, so call it again."
            if changed
            else "The whole region is marked."
        )
    if name == "replace":
        return f"It turned {cells} from -1 to 0."
    if name == "gravity":
        return "Gumdrops fell, so call it again." if changed else "Nothing can fall any further."
    if name == "fill_board":
        return f"It filled {cells}. Click the next gumdrop."
    return "That is what this move adds to the score."

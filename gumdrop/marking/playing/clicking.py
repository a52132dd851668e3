"""Plays moves until every situation has been seen right, or has been tried often enough."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import count

from gumdrop.marking.model.evidence import evidence_from, needed_for
from gumdrop.marking.model.moves import (
    CASCADES,
    Move,
    habits_of,
    may_be_luck,
    meets_a_special,
    read_game,
)
from gumdrop.marking.model.requirements import R4, R6, R7, R8, STAGES, Requirement
from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.rules import cells, fallen, has_landed
from gumdrop.marking.model.situations import (
    A_MISS,
    WHOLE_COLUMN,
    Situation,
    Sort,
    needed_for_score,
    of_size,
    removed_by,
    situations_of,
)
from gumdrop.marking.model.transcript import Purpose, View
from gumdrop.marking.playing.boards import Plant, all_lone, plan_board, plants_for
from gumdrop.marking.playing.game import LiveGame
from gumdrop.marking.playing.painted_gaps import find_painted_gaps
from gumdrop.marking.playing.player import Player
from gumdrop.marking.playing.questions import Setup

_FIRST_GAMES = 3  # dealt by luck, to learn its habits and to see all that its own dealing can do
_MOST_GAMES = 160
_GAMES_AFTER_PLANNING = 20  # dealt by luck, for what no planned board brought about
_MOST_CLICKS = 8  # in a game that is dealt by luck
_MOST_TRIES = 6  # of one situation
_FAR_CORNER = (2, 2)
_HOPELESS = 16  # wrong moves with hardly a right one among them


class Clicker:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._numbers = count(1)
        self._seen: dict[Setup, dict[Requirement, set[Situation]]] = defaultdict(dict)
        self._tries = Counter[Situation]()
        self._used: set[Plant] = set()
        self._right = self._wrong = 0

    def play(self) -> None:
        player = self._player
        self._play_first_games()
        if painted_gaps := find_painted_gaps(player):
            player.see_through(painted_gaps)
            self._forget_what_was_seen()
            self._play_first_games()
        self._learn_habits()
        if player.steering:
            self._forget_what_was_seen()  # planned boards show more, as new gumdrops stand out
            learn_at = len(player.transcript.games) + _FIRST_GAMES
            for setup in player.setups:
                while self._may_go_on() and self._play_by_plan(setup):
                    if len(player.transcript.games) == learn_at:
                        self._learn_habits()  # now that new gumdrops have been steered
            if R4 not in player.settled.requirements and self._may_go_on():
                self._click_lone_ones(player.setups[0])
        for number in range(_GAMES_AFTER_PLANNING if player.steering else _MOST_GAMES):
            if not self._may_go_on() or not (wanted := self._wanted(player.setups)):
                break
            setup = player.setups[number % len(player.setups)]
            if player.large_setups and wanted <= needed_for_score(player.habits.rules):
                setup = player.large_setups[0]  # there are more large regions on it
            self._play_by_luck(setup, wanted)
        self._learn_habits()

    def _play_first_games(self) -> None:
        setups = self._player.setups
        is_known = self._player.settled.requirements.issuperset(STAGES)
        for number in range(len(setups) if is_known else _FIRST_GAMES):
            self._play_by_luck(setups[number % len(setups)], self._all_needed(), must_show=True)

    def _may_go_on(self) -> bool:
        is_hopeless = self._wrong >= _HOPELESS and 4 * self._right < self._wrong
        games = len(self._player.transcript.games)
        return not (is_hopeless or games >= _MOST_GAMES or self._player.machine.is_spent)

    def _learn_habits(self) -> None:
        player = self._player
        player.habits = habits_of(player.transcript.played_for(Purpose.MOVES), player.habits.rules)

    def _forget_what_was_seen(self) -> None:
        self._seen.clear()
        self._tries.clear()
        self._right = self._wrong = 0

    def _needed(self) -> dict[Requirement, Collection[Situation]]:
        habits = self._player.habits
        needed = {stage: needed_for(stage, habits) for stage in STAGES}
        if self._player.steering:
            needed[R6] = [*needed[R6], WHOLE_COLUMN]
        needed[R7] = [*map(of_size, habits.rules.sizes_to_score), A_MISS]
        settled = self._player.settled.requirements
        if R8 not in settled:  # its targets are the scores that those sizes earn
            settled -= {R7}
        return {name: some for name, some in needed.items() if name not in settled}

    def _all_needed(self) -> set[Situation]:
        return {each for some in self._needed().values() for each in some}

    def _wanted(self, setups: Sequence[Setup]) -> set[Situation]:
        """Return the situations not yet seen right with these setups, and still worth a try."""
        wanted = set()
        for name, needed in self._needed().items():
            # Sizes cost much to play, and a board's shape makes no difference to their points.
            where = list(self._seen) if name is R7 else setups
            if name is R4 and setups[0] is not self._player.setups[0]:
                needed = list(filter(_is_in_the_far_corner, needed))
            wanted |= set(needed).difference(*(self._seen[each].get(name, ()) for each in where))
        return {each for each in wanted if self._tries[each] < _MOST_TRIES}

    def _play_by_plan(self, setup: Setup) -> bool:
        """Return whether there was anything left to plant."""
        player, habits = self._player, self._player.habits
        assert player.steering
        size, wanted = player.size_drawn(setup), self._wanted([setup])
        plants = plants_for(size, habits.joining, habits.rules)
        plan, chosen = plan_board(
            size, len(player.steering.tokens), [p for p in plants if p not in self._used], wanted
        )
        if chosen and any(self._tries[each] > 1 for each in chosen[0].situations & wanted):
            plan, chosen = plan_board(
                size, len(player.steering.tokens), chosen[:1], wanted
            )  # alone
        if not chosen:
            return False
        deal = player.planned_deal(plan, size, next(self._numbers))
        game = player.keep(player.start(setup, deal, Purpose.MOVES))
        self._used.add(chosen[0])
        for plant in chosen:
            if not (game.is_waiting and game.view):
                break
            self._used.add(plant)
            if self._is_plain(game.view, plant.click) and not self._click(game, plant.click):
                break
            if self._is_unclear(game, plant):
                self._used.discard(plant)  # other new gumdrops may show it better
        return True

    def _click_lone_ones(self, setup: Setup) -> None:
        player = self._player
        assert player.steering
        size, colors = player.size_drawn(setup), len(player.steering.tokens)
        for plan in all_lone(size, colors) if not player.habits.joining.to_start else ():
            game = player.keep(
                player.start(setup, player.planned_deal(plan, size, 0), Purpose.MOVES)
            )
            for cell in plan.clicks:
                if not (game.is_waiting and game.view and self._click(game, cell)):
                    break

    def _is_unclear(self, game: LiveGame, plant: Plant) -> bool:
        """Return whether a plain plant went, but its new gumdrops left that unproved."""
        last = read_game(game.record, self._player.habits)[-1:]
        return any(m.gone == plant.cells and not (m.mistake or m.surely_removed) for m in last)

    def _play_by_luck(self, setup: Setup, wanted: set[Situation], must_show: bool = False) -> None:
        player = self._player
        game = player.keep(
            player.start(setup, player.lucky_deal(next(self._numbers)), Purpose.MOVES)
        )
        for _ in range(_MOST_CLICKS):
            if not (game.is_waiting and game.view):
                return
            cell, tried = self._best_click(game.view, wanted, must_show)
            if not tried or not self._click(game, cell):
                return
            wanted = wanted - tried

    def _best_click(
        self, view: View, wanted: set[Situation], must_show: bool
    ) -> tuple[Cell, set[Situation]]:
        """With must_show, pass over a move that could leave the board looking as it was."""
        habits = self._player.habits
        board, sizes = habits.seen(view.board), needed_for_score(habits.rules)
        offers = {
            cell: situations_of(board, cell, habits.joining, habits.rules) & wanted
            for cell in cells(board)
            if self._is_plain(view, cell)
        }

        def worth(cell: Cell) -> int:
            """Large regions are rare, and the next move may break them up."""
            size = len(removed_by(board, cell, habits.joining, habits.rules))
            return len(offers[cell]) + (size**2 if offers[cell] & sizes else 0)

        for cell in sorted(offers, key=worth, reverse=True):
            gone = removed_by(board, cell, habits.joining, habits.rules)
            if not (must_show and gone and has_landed(board, gone, board)):
                return cell, offers[cell]
        return (0, 0), set()

    def _is_plain(self, view: View, cell: Cell) -> bool:
        habits = self._player.habits
        return cell not in view.special and habits.seen(view.board)[cell[0]][cell[1]] is not None

    def _click(self, game: LiveGame, cell: Cell) -> bool:
        """Make a move, note what it showed, and return whether the game is fit to go on."""
        habits = self._player.habits
        move = game.move(cell, habits)
        turn = move.turn
        game.find_out_if_it_has_ended(habits)
        if turn.over or move.tally >= game.setup.target:
            move = read_game(game.record, habits)[move.number]

        shown = evidence_from(move)
        if move.removed_rightly and not move.aside and not meets_a_special(turn, move.gone):
            shown[R7] = move.situations
        for name, situations in shown.items():
            self._seen[game.setup].setdefault(name, set()).update(situations)
        if move.mistake or not move.is_judged:
            self._tries.update(move.situations)
        if move.gone or not move.removed_rightly:
            self._right += move.removed_rightly and not move.is_last
            self._wrong += not move.removed_rightly or move.is_last
        if move.aside is CASCADES:
            self._player.mixes_refills = True
        return is_fit_to_go_on(move)


def _is_in_the_far_corner(situation: Situation) -> bool:
    """A second board is for rows that are taken for columns, which shows there."""
    return situation.sort in (Sort.LONE, Sort.ONLY_MATCH) and situation.details[0] == _FAR_CORNER


def is_fit_to_go_on(move: Move) -> bool:
    if not move.change or not move.is_judged or not move.removed_rightly:
        return False
    if may_be_luck(move):
        return False
    after = move.change.after
    gaps = [(row, col) for row, col in cells(after) if after[row][col] is None]
    return not gaps or tuple(map(tuple, fallen(after, gaps))) == after

"""One game in the window: what it asks to have shown, and the wait for its next click."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.core.grid import EMPTY, Cell, neighbors
from gumdrop.core.looks import Part, VisibleBoard
from gumdrop.core.view import Bursts, Ending, Introduction
from gumdrop.window import motion
from gumdrop.window.board_view import BoardView
from gumdrop.window.cards import CARD_KEYS
from gumdrop.window.controls import SOUND_KEY, Click, Drag, Event
from gumdrop.window.dashboard import Dashboard
from gumdrop.window.layout import Layout
from gumdrop.window.sheet import Depth
from gumdrop.window.sounds import Sound
from gumdrop.window.stage import HEARTBEAT_SECONDS, Stage

if TYPE_CHECKING:
    from PIL.Image import Image


class GameView:
    """gumdrop/core/view.py says what each public method is for."""

    def __init__(self, stage: Stage, layout: Layout, game_kind: GameKind, game: Game) -> None:
        self._stage, self._surface, self._controls = stage, stage.surface, stage.controls
        self._game_kind, self._game = game_kind, game
        self._usual_layout = layout
        scene = game_kind.backdrop(game.settings) if game_kind.backdrop else ()
        self._board = BoardView(stage, layout.resized(*stage.controls.size), game_kind, scene)
        self._dashboard = Dashboard(stage, game_kind, game)
        self._cards = self._dashboard.cards
        self._selected: Cell | None = None
        self._grabbed: Cell | None = None  # the piece that the mouse may go on to drag
        self._clock_paused = False
        self._has_boomed = False  # in this move

    def draw(self, faces: VisibleBoard) -> None:
        self._board.draw(faces)

    def flash(self, seconds: float) -> None:
        self._surface.paint()
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0 and self._between_frames():
            self._surface.paint()
            if seconds > HEARTBEAT_SECONDS:
                self._show_dashboard()  # a clock must go on ticking
            if not self._controls.in_a_hurry:
                self._sleep(left)

    def pause(self, seconds: float) -> None:
        self._surface.paint()
        self._show_dashboard()
        if self._stage.animated:
            self.flash(seconds)

    def drop(self, faces: VisibleBoard) -> None:
        origins = motion.fall_origins(self._stage.pieces.shown)
        filled = {(r, c): start for (r, c), start in origins.items() if faces[r][c] != EMPTY}
        self._travel(faces, filled, motion.falling)

    def slide(self, faces: VisibleBoard, origins: Mapping[Cell, Cell]) -> None:
        self._travel(faces, origins, motion.gliding)

    def peek(self, faces: VisibleBoard, seconds: float) -> None:
        before = [list(line) for line in self._stage.pieces.shown]
        self.draw(faces)
        self.flash(seconds)
        self.draw(before)

    def say(self, text: str) -> None:
        self._dashboard.say(text)
        self._show_dashboard()

    def refuse(self, row: int, col: int, reason: str) -> None:
        self.say(reason)
        self._stage.speaker.play(Sound.REFUSE)
        self._animate({(row, col): (row, col + 0.16)}, motion.shaking, motion.SHAKE_SECONDS)

    def blast(self, bursts: Bursts) -> None:
        self._stage.speaker.play(Sound.BLAST)
        self._has_boomed = True
        if self._stage.animated:
            self._board.start_blast(bursts)

    def show_points(self, points: int) -> None:
        if not self._has_boomed:  # one sound cuts another off
            self._stage.speaker.play(Sound.GATHER)
        self._has_boomed = False
        if self._stage.animated:
            self._board.show_points(points)

    def point_out(self, cells: Sequence[Cell], text: str) -> None:
        self._controls.put_cursor(cells[0], hinted=cells)
        self.say(f"Hint: {text}")

    def strike(self, start: Cell, end: Cell) -> None:
        self._board.strike(start, end)

    def show_picture(self, picture: Sequence[Part] | Image) -> None:
        self._board.show_picture(picture)

    def select(self, cell: Cell | None) -> None:
        self._selected = cell
        self._board.outline(Depth.SELECTION, [cell] if cell else [])

    def show_best(self, heading: str, value: int) -> None:
        self._dashboard.best = {heading: value}

    def show_note(
        self, text: str, cells: Collection[Cell] = (), lit: Collection[Cell] = ()
    ) -> None:
        self._dashboard.note = text
        self._controls.hinted = list(lit)
        self._board.outline(Depth.SELECTION, cells)

    def copy(self, text: str) -> None:
        self._surface.copy(text)
        self.say("Copied. Paste it before you close the game.")

    def show_help(self) -> None:
        self._cards.helping = True

    def introduce(self, introduction: Introduction, usable: Collection[Command]) -> Command | None:
        self._cards.introduction = introduction
        command = self.wait_for_key(usable)
        self._cards.introduction = None
        return command

    def show_ending(self, ending: Ending) -> None:
        self._cards.end_with(ending)
        self._surface.paint()
        self._controls.forget_keys(CARD_KEYS)  # they were meant for the board
        self._dashboard.say("")
        self._stage.speaker.play(Sound.LOSE if ending.lost else Sound.WIN)
        if ending.details:
            print(ending.headline, *ending.details, sep="\n")
        if ending.printed:
            print(ending.printed)

    def take_back_ending(self) -> None:
        self._cards.end_with(None)
        self._board.clear_strike()

    def next_input(self, usable: Collection[Command]) -> Cell | Command:
        events = self._events(usable, aiming=True)
        while (choice := self._choice_in(next(events))) is None:
            pass
        self._dashboard.say("")
        self._show_cursor()  # keys typed ahead may have moved it
        return choice

    def wait_for_key(self, usable: Collection[Command]) -> Command | None:
        events = self._events(usable, aiming=False)
        while isinstance(event := next(events), Drag):
            pass
        return event if isinstance(event, Command) and event in usable else None

    def _events(self, usable: Collection[Command], aiming: bool) -> Iterator[Event]:
        """Keep the picture current, and yield input. A key or a button becomes its Command."""
        controls, dashboard = self._controls, self._dashboard
        dashboard.usable, dashboard.aiming = usable, aiming
        self._surface.paint()  # clicks heard up to here were aimed at an earlier picture
        controls.picture_settled()
        self._cards.show(self._board.layout)
        stale = True
        while True:
            while controls.waiting:
                stale = True
                if event := self._past_the_cards(controls.next_event()):
                    yield event
            self._follow_the_window()
            if self._board.move_effects():
                self._surface.paint()
            if stale or controls.pointer_moved:
                self._show_focus()
                stale = False
            self._show_dashboard()
            if not (controls.waiting or controls.pointer_moved or self._is_resized()):
                self._sleep(HEARTBEAT_SECONDS)

    def _past_the_cards(self, event: Event) -> Event | None:
        """Return what is left of an event for the game, once any card has had it."""
        cards = self._cards
        if event == SOUND_KEY:
            self._toggle_sound()
            return None
        if isinstance(event, Drag):
            return None if cards.ending else event
        command = self._dashboard.command_for(event)
        if cards.helping:  # any key or click closes it
            cards.helping = False
            return None if command is Command.HELP else command
        if cards.ending:
            return command or cards.work_the_ending(event)
        if cards.introduction and not cards.were_seen_before(event):
            return command
        return command or event

    def _choice_in(self, event: Event) -> Cell | Command | None:
        pieces = self._stage.pieces
        if isinstance(event, Command):
            return event
        if isinstance(event, Drag):
            grabbed, target = self._grabbed, event.target(pieces.grid)
            if grabbed is None or target is None:
                return None
            if self._selected != grabbed:  # the press only cancelled an earlier selection
                self._controls.waiting.appendleft(event)
                return grabbed
            self._grabbed = None
            return target
        cell = self._controls.choose(event, pieces.grid)
        swaps = self._selected and cell in list(neighbors(pieces.shown, self._selected))
        draggable = isinstance(event, Click) and self._game_kind.clicks_per_move == 2
        self._grabbed = cell if draggable and not swaps else None
        return cell

    def _toggle_sound(self) -> None:
        speaker = self._stage.speaker
        speaker.toggle()
        speaker.play(Sound.GATHER)
        self._dashboard.say("Sound on." if speaker.on else "Sound off.")

    def _is_resized(self) -> bool:
        return self._controls.size != (self._board.layout.width, self._board.layout.height)

    def _follow_the_window(self) -> None:
        """Fit the picture to the window's size, and stop the clock while it is minimised."""
        if self._is_resized():
            self._board.resize(self._usual_layout.resized(*self._controls.size))
            self._controls.pointer_moved = True
            self._show_dashboard()
        if self._controls.minimised and self._game.clock_is_running:
            self._clock_paused = True
            self._game.run_clock(False)
        elif self._clock_paused and not self._controls.minimised:
            self._clock_paused = False
            self._game.run_clock(True)

    def _show_focus(self) -> None:
        controls, dashboard, preview = self._controls, self._dashboard, self._game_kind.preview
        focus = controls.focus(self._stage.pieces.grid)
        if self._cards.ending or self._cards.helping or not dashboard.aiming:
            focus = None
        dashboard.preview = preview(self._game, focus) if focus and preview else None
        self._board.outline(
            Depth.REGION, dashboard.preview.cells if dashboard.preview else controls.hinted
        )
        self._board.show_badge(focus, dashboard.preview.earns if dashboard.preview else None)
        self._board.outline(Depth.CURSOR, [focus] if focus and controls.by_keyboard else [])
        self._surface.paint()

    def _show_cursor(self) -> None:
        controls = self._controls
        self._board.outline(Depth.CURSOR, [controls.cursor] if controls.by_keyboard else [])

    def _show_dashboard(self) -> None:
        self._dashboard.show(self._board.layout)

    def _sleep(self, seconds: float) -> None:
        most = motion.FRAME_SECONDS * 2 if self._board.points else HEARTBEAT_SECONDS
        if self._board.blast:
            most = motion.FRAME_SECONDS / 2  # drawing it takes the other half
        self._surface.wait(min(seconds, most))

    def _between_frames(self, moving: bool = False) -> bool:
        """Move what is no part of the game, and return whether the animation may go on."""
        if moving and self._is_resized():
            return False  # the pieces must be in their cells before the cells can move
        self._follow_the_window()
        if self._controls.steer(self._stage.pieces.grid):
            self._show_cursor()
        self._board.move_effects()
        return not self._controls.in_a_hurry

    def _travel(self, board: VisibleBoard, origins: motion.Origins, easing: motion.Easing) -> None:
        """Give the cells their final look, then move their shapes in from the origins."""
        self.draw(board)
        self._board.forget_aim_at(origins)
        self._animate(origins, easing)

    def _animate(self, origins: motion.Origins, easing: motion.Easing, seconds: float = 0) -> None:
        if origins and self._stage.animated and not self._controls.in_a_hurry:
            motion.animate(
                self._stage, origins, easing, lambda: self._between_frames(True), seconds
            )

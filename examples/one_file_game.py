"""Gumdrop Gatherer: click groups of gumdrops until you reach the target score.

The program asks for the size of the board and the score to play to. Clicking a
gumdrop that touches another of its colour gathers the whole region: it flashes
white and vanishes, the gumdrops above it fall, and new ones fill the gaps.

A board is a list of rows, and a cell is board[row][col]. In a cell, 1 to 4 are
colours, 0 is empty, and -1 is a gumdrop that is marked to disappear.
"""

import random
import time

from cs1graphics import Canvas, Circle, Point, Text

# Names for two kinds of grid. "board: Board" below only tells the reader what to pass.
Board = list[list[int]]
Circles = list[list[Circle]]

EMPTY = 0
MARKED = -1
COLORS = {MARKED: "white", EMPTY: "black", 1: "red2", 2: "gold", 3: "royalblue", 4: "turquoise"}
CELL = 40  # pixels
BAR = 40  # the height of the score bar, under the board
FLASH_SECONDS = 0.1


def make_empty_board(rows: int, cols: int) -> Board:
    """Return a board of zeros. Each row is a list of its own.

    make_empty_board(2, 3) returns [[0, 0, 0], [0, 0, 0]].
    """
    board = []
    for _ in range(rows):
        board.append([EMPTY] * cols)
    return board


def fill_board(board: Board) -> None:
    """Put a random 1 to 4 in each empty cell.

    [[0, 3, 0]] might become [[2, 3, 4]].
    """
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == EMPTY:
                board[row][col] = random.randint(1, 4)


def has_identical_neighbor(board: Board, row: int, col: int) -> bool:
    """Return whether the cell above, below, left or right of this one has its colour.

    In [[1, 3],   that is True for (0, 0), and False for (0, 1).
        [1, 4]]
    """
    return board[row][col] in neighbors(board, row, col)


def spread(board: Board, num: int) -> int:
    """Mark each cell that holds num and touches a marked cell. Return how many.

    With num 4, [[-1, 4, 4, 2]] becomes [[-1, -1, 4, 2]], and it returns 1.
    """
    ring = []
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == num and MARKED in neighbors(board, row, col):
                ring.append((row, col))
    for row, col in ring:
        board[row][col] = MARKED
    return len(ring)


def replace(board: Board) -> int:
    """Empty each marked cell. Return how many.

    [[-1, -1, 2]] becomes [[0, 0, 2]], and it returns 2.
    """
    emptied = 0
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == MARKED:
                board[row][col] = EMPTY
                emptied += 1
    return emptied


def gravity(board: Board) -> int:
    """Drop each gumdrop that has a gap below it by one row. Return how many moved.

    [[1], [2], [0], [0]] becomes [[0], [1], [2], [0]], and it returns 2.
    """
    moved = 0
    for row in reversed(range(len(board) - 1)):  # upwards, so each makes room for the next
        for col in range(len(board[0])):
            if board[row][col] != EMPTY and board[row + 1][col] == EMPTY:
                board[row + 1][col] = board[row][col]
                board[row][col] = EMPTY
                moved += 1
    return moved


def calc_points(numreplaced: int) -> int:
    """Return a region's points: 10 a gumdrop, 50 each from 5 up, and 100 each from 10 up.

    calc_points(4) is 40, calc_points(5) is 250, and calc_points(10) is 1000.
    """
    if numreplaced >= 10:
        return numreplaced * 100
    if numreplaced >= 5:
        return numreplaced * 50
    return numreplaced * 10


def neighbors(board: Board, row: int, col: int) -> list[int]:
    """Return what is in the cells above, below, left and right of this one.

    A cell at an edge has fewer than four, so neighbors([[1, 3], [2, 4]], 0, 0) is [2, 3].
    """
    found = []
    if row > 0:
        found.append(board[row - 1][col])
    if row < len(board) - 1:
        found.append(board[row + 1][col])
    if col > 0:
        found.append(board[row][col - 1])
    if col < len(board[0]) - 1:
        found.append(board[row][col + 1])
    return found


def has_move(board: Board) -> bool:
    """Return whether any gumdrop can be gathered."""
    for row in range(len(board)):
        for col in range(len(board[0])):
            if has_identical_neighbor(board, row, col):
                return True
    return False


def print_board(board: Board) -> None:
    """Print the numbers in aligned columns. Call it anywhere, to see what a function did."""
    for row in range(len(board)):
        for col in range(len(board[0])):
            print(str(board[row][col]).rjust(3), end="")
        print()


def ask_number(question: str, low: int, high: int) -> int:
    """Ask until the answer is a whole number from low to high."""
    while True:
        answer = input(question + " ").strip()
        if answer.isdecimal() and len(answer) < 10 and low <= int(answer) <= high:
            return int(answer)
        print(f"Please type a whole number from {low} to {high}.")


def make_circles(canvas: Canvas, rows: int, cols: int) -> Circles:
    """Add a circle for each cell. Recolouring them is far quicker than making new ones."""
    circles = []
    for row in range(rows):
        line = []
        for col in range(cols):
            circle = Circle(CELL / 2, Point(col * CELL + CELL / 2, row * CELL + CELL / 2))
            canvas.add(circle)
            line.append(circle)
        circles.append(line)
    return circles


def draw_board(canvas: Canvas, circles: Circles, board: Board) -> None:
    """Give each circle its cell's colour, then show all the changes at once."""
    for row in range(len(board)):
        for col in range(len(board[0])):
            color = COLORS[board[row][col]]
            if circles[row][col].getFillColor().getColorName() != color:
                circles[row][col].setFillColor(color)
    canvas.refresh()


def take_turn(canvas: Canvas, circles: Circles, board: Board, row: int, col: int) -> int:
    """Play a click on the cell at (row, col). Return the points that it earns."""
    if not has_identical_neighbor(board, row, col):
        return 0
    color = board[row][col]
    board[row][col] = MARKED
    while spread(board, color) > 0:
        pass
    draw_board(canvas, circles, board)  # white
    time.sleep(FLASH_SECONDS)
    removed = replace(board)
    draw_board(canvas, circles, board)  # gone
    time.sleep(FLASH_SECONDS)
    while gravity(board) > 0:
        pass
    fill_board(board)
    return calc_points(removed)


def play(canvas: Canvas, rows: int, cols: int, target: int) -> int:
    """Play until the score reaches the target or the window is closed. Return the score."""
    board = make_empty_board(rows, cols)
    fill_board(board)
    circles = make_circles(canvas, rows, cols)
    label = Text("", 16, Point(canvas.getWidth() / 2, rows * CELL + BAR / 2))
    label.setFontColor("white")
    canvas.add(label)

    score = 0
    last_event = None
    while score < target:
        while not has_move(board):
            print("No moves left, so here is a new board.")
            board = make_empty_board(rows, cols)
            fill_board(board)
        label.setMessage(f"Score: {score} of {target}")
        draw_board(canvas, circles, board)

        # When the player closes the window, wait() has no new event to give. It returns
        # the same one as last time, or None if there never was one.
        event = canvas.wait()
        window_is_closed = event is last_event
        if window_is_closed:
            return score
        last_event = event

        if event.getDescription() == "mouse click" and event.getButton() == 1:
            row = int(event.getMouseLocation().getY() // CELL)
            col = int(event.getMouseLocation().getX() // CELL)
            if 0 <= row < rows and 0 <= col < cols:
                score += take_turn(canvas, circles, board, row, col)

    label.setMessage(f"You win! Score: {score}")
    draw_board(canvas, circles, board)
    time.sleep(2)
    return score


def main() -> None:
    """Ask the three questions, then play one game."""
    rows = ask_number("How many rows?", 1, 20)
    fewest_cols = 1
    if rows == 1:
        fewest_cols = 2  # a board of one cell never has a move
    cols = ask_number("How many columns?", fewest_cols, 40)
    target = ask_number("What target score?", 1, 1000000)
    canvas = Canvas(max(cols * CELL, 280), rows * CELL + BAR, "black", "Gumdrop Gatherer")
    canvas.setAutoRefresh(False)  # nothing shows until refresh(), so nothing flickers
    try:
        print("Final score:", play(canvas, rows, cols, target))
    finally:
        canvas.close()  # Python cannot end while a canvas is open


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")

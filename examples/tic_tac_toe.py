"""Tic-tac-toe for two players who share the mouse. X starts.

It is a pattern for any game on a grid: keep the board in a list of lists, draw it,
turn a click into a row and a column, change the board, and draw it again.
"""

from simplegraphics import *

Board = list[list[str]]  # board[row][col] is "X", "O" or EMPTY

EMPTY = ""
SIZE = 3  # squares along each side
SQUARE = 100  # pixels
BAR = 40  # the height of the message, under the board


def make_empty_board(rows: int, cols: int) -> Board:
    """Return a board with nothing on it. Each row is a list of its own."""
    board = []
    for _ in range(rows):
        board.append([EMPTY] * cols)
    return board


def draw_board(board: Board, message: str) -> None:
    """Clear the window, then draw the #, the marks and the message."""
    clear_canvas()
    set_color("black")
    set_line_thickness(4)
    for line in range(1, SIZE):
        draw_line(line * SQUARE, 0, line * SQUARE, SIZE * SQUARE)
        draw_line(0, line * SQUARE, SIZE * SQUARE, line * SQUARE)
    draw_string(message, SIZE * SQUARE / 2, SIZE * SQUARE + BAR / 2, 14)

    for row in range(SIZE):
        for col in range(SIZE):
            # The middle of this square. The column gives x, and the row gives y.
            x = col * SQUARE + SQUARE / 2
            y = row * SQUARE + SQUARE / 2
            if board[row][col] == "X":
                set_color("red")
                draw_line(x - 30, y - 30, x + 30, y + 30)
                draw_line(x - 30, y + 30, x + 30, y - 30)
            elif board[row][col] == "O":
                set_color("blue")
                draw_circle(x, y, 32)


def has_won(board: Board, player: str) -> bool:
    """Return whether the player has a whole row, column or diagonal."""
    for i in range(SIZE):
        if board[i][0] == board[i][1] == board[i][2] == player:
            return True
        if board[0][i] == board[1][i] == board[2][i] == player:
            return True
    if board[0][0] == board[1][1] == board[2][2] == player:
        return True
    return board[0][2] == board[1][1] == board[2][0] == player


def play_game() -> None:
    """Play until someone wins or the board is full."""
    board = make_empty_board(SIZE, SIZE)
    player = "X"
    moves = 0
    while moves < SIZE * SIZE:
        draw_board(board, player + " to play")
        wait_for_click()

        # x from 0 to 99 is column 0, from 100 to 199 is column 1, and so on.
        # A click's x and y are floats, and an index must be an int.
        row = int(get_last_click_y() // SQUARE)
        col = int(get_last_click_x() // SQUARE)

        if 0 <= row < SIZE and 0 <= col < SIZE and board[row][col] == EMPTY:
            board[row][col] = player
            moves += 1
            if has_won(board, player):
                draw_board(board, player + " wins! Click to play again.")
                return
            if player == "X":
                player = "O"
            else:
                player = "X"
    draw_board(board, "A draw. Click to play again.")


def main() -> None:
    open_canvas(SIZE * SQUARE, SIZE * SQUARE + BAR)
    while True:  # closing the window ends the program
        play_game()
        wait_for_click()


if __name__ == "__main__":
    main()

"""The eight requirements, in the order in which a game meets them."""

from enum import IntEnum


class Requirement(IntEnum):
    R1 = 1  # asks for the size
    R2 = 2  # asks for the target
    R3 = 3  # draws the board
    R4 = 4  # removes a region
    R5 = 5  # lets gumdrops fall
    R6 = 6  # fills the gaps
    R7 = 7  # scores
    R8 = 8  # ends


R1, R2, R3, R4, R5, R6, R7, R8 = Requirement

OPENING = (R1, R2, R3)
STAGES = (R4, R5, R6)  # of a move

# The requirement that each suggested function serves in a move.
SERVED_BY = {
    "make_empty_board": R3,
    "fill_board": R6,
    "has_identical_neighbor": R4,
    "spread": R4,
    "replace": R4,
    "gravity": R5,
    "calc_points": R7,
}

"""The only code in the game that touches Tk, or the private names of cs1graphics."""

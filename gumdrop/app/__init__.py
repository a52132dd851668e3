"""Runs a game: from the flags and prompts, through game after game, to the exit status."""

"""Tic-Tac-Toe: for two people, or one and the computer."""

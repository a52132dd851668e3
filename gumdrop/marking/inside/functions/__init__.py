"""Loads a student's functions without their game, and calls them for the checker."""

"""Keeps unfinished games and personal bests on disk. docs/saved-data.md has the formats."""

"""Taffy Tangle: swap neighbours to line up three."""

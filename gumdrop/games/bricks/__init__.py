"""Falling Bricks: clear a wall in the biggest blocks you can."""

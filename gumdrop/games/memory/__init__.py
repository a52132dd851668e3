"""Memory Puzzle: find the pairs to uncover a picture."""

"""From a program's shapes and text to a board and a score."""

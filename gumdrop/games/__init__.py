"""The games, one folder each, the list of them, and the command that starts one by name."""

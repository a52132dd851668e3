"""The games, one folder each, and the command that starts one by name."""

"""The instructor's edits, stored results and gradebooks."""

"""Internal. The window, the terminal view, and the session that every game shares."""

"""Shows any game in a cs1graphics window, and turns the mouse and keys into moves."""

"""Internal. The click loops of the other four games, and their command."""

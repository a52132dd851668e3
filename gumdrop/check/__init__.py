"""Internal. The gumdrop-check command, which tries students' functions against the rules."""

"""Internal. The rules of each game: plain data in, plain data out, no screen and no files."""

"""--review: the class in the browser, to read and settle it there."""

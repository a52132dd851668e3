"""Has changed copies of a program played and judged, to learn the cause of each failure."""

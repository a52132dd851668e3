"""What both commands print and write alike. It needs no package."""

"""marks.csv, a view of the record. A cell that differs from what we wrote there is a decision."""

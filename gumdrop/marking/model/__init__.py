"""What all the other parts stand on: the rules, what was seen, and what was found."""

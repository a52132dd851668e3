"""From a submission to a running program: its process, limits, clock, chance and library."""

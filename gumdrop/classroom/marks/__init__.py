"""One student's mark: the rubric, what the grader found, and what a person decided."""

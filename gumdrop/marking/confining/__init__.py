"""What a student's code may touch, and how each system holds it to that."""

"""Everything that judges a student's code. It is internal, and may change in any release."""

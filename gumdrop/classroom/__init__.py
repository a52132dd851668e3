"""What the checker and the grader share: reading downloads, running students' code, and output.

It is internal, and may change in any release.
"""

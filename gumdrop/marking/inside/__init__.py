"""All that shares a process with a student's code. It reports, and never judges."""

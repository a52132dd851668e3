"""The gumdrop-check command, which tries students' functions against the rules.

The command is public. The modules are internal.
"""

"""Plays a student's whole game and marks it on the eight requirements.

The command, gumdrop-grade, is public. The modules are internal.
"""

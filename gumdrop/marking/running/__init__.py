"""Starts a student's code in a confined process, and talks to it."""

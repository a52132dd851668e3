"""Tries the seven suggested functions, and names the mistake."""

"""Gumdrop Gatherer's looks, hints, challenges and levels. Its turn is in gumdrop_gatherer.py."""

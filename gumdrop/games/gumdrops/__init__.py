"""Gumdrop Gatherer's looks, hints and challenges. Its turn is in gumdrop_gatherer.py."""

"""Proposes changed copies of a program. It plays none, and sets no verdict."""

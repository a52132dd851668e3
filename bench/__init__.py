"""Benchmarks, and the virtual desktop that the window tests share with them. Internal."""

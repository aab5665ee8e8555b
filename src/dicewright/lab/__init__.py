"""Measuring what the rules do, by letting bots play."""

"""Checks answers to the tutorial's lessons, one at a time or a folder at once."""

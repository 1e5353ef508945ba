"""Verifies a whole project, with its own build and its own tests."""

"""Derives the geo service's data files from pinned packages and the tables beside this code."""

"""Checking the corpus with Great Expectations, and reporting what to correct."""

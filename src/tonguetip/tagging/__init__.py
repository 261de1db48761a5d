"""Reranking by part of speech."""

"""Scoring finished policies."""

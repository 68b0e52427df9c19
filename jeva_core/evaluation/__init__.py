"""Measures a model's answers against labelled data."""

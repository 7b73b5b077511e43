"""Measure finished cards, whoever made them."""

"""Silhouettes in pixels, traced to curves."""

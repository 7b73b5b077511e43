"""The Polarisian script: its font, and text as outlines."""

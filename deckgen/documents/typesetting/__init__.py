"""Prose and drawings as blocks that stack into pages, measured in millimetres."""

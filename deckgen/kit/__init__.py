"""A job turned into named files."""

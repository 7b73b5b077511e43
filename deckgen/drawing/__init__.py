"""The drawing model: millimetres, y downwards, flat inks, immutable values."""

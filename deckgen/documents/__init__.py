"""The booklet, reference cards, score sheet and gallery."""

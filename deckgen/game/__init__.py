"""The rules of Rodji as pure functions."""

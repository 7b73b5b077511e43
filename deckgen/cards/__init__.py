"""The faces and the back, composed from a design."""

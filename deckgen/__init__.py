"""Print kit and compliance checker for Rodji."""

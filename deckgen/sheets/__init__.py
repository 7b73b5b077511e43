"""Cards placed on paper: imposition, marks, press pages and calibration."""

"""Writers that turn pages into PDF, PDF/X, SVG and PNG bytes."""

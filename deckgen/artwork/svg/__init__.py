"""SVG read into flat layers of paint. What cannot be drawn faithfully is refused."""

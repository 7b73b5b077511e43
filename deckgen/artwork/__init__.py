"""Symbols and emblems: the catalogue, and SVG or pictures turned into outlines."""

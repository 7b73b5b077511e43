"""The web page for choosing a symbol set."""

"""The words of the printed matter: one TOML file for each language."""

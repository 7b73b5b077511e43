"""Options and deck.toml, checked and turned into a job."""

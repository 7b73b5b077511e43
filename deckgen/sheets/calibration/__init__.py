"""The two-sided page from which a person reads the corrections for a printer."""

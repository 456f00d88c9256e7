"""How a person's play is rated and recorded over time."""

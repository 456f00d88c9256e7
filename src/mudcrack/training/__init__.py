"""Teaching the network by self-play on the regular 55-cell board. Needs the `train` extra."""

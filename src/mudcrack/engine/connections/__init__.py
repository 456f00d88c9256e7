"""Virtual connections: groups and sides that can be joined even if the other player moves first."""

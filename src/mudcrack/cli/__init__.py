"""The `mudcrack` command."""

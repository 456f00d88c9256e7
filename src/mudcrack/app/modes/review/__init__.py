"""Going through a game's chosen moments."""

"""Why a move was a mistake, in terms that have been checked on the position."""

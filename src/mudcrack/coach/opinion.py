"""Former places of names."""

from mudcrack.coach.verdict import loss_between
from mudcrack.engine.analysis.opinion import Choice, Opinion

__all__ = ["Choice", "Opinion", "loss_between"]

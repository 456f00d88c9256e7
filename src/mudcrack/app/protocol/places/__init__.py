"""Where a person can be: a mode, and enough to bring it back as it was after a reload.

Places are stored, so a field keeps its name, and a new one has a default.
"""

from mudcrack.typed import Tagged

Path = tuple[str, ...]  # the steps from a record's root to a node


class Place(Tagged, tag_field="mode"):
    pass

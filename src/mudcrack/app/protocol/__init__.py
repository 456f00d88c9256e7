"""What crosses between the page and Python, and between a mode and the controller."""

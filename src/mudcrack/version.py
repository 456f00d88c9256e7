"""The release number."""

VERSION = "1.3.0"

"""Pictures as trees of SVG elements. The page shows them, and files hold them as text."""

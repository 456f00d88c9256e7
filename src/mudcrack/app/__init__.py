"""What the page does, in plain Python: commands come in, and a whole view goes out."""

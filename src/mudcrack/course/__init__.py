"""The course, which is made of studies."""

"""Reading and solving the chapters of a study, as a pupil."""

"""What a network sees and says, and the files that hold it."""

"""`Step`, its words, and pictures of boards and steps."""

"""Files that are no text. A module's `read` gives chunks of puzzles, as `Reader.read` does."""

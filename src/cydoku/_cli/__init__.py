"""The `cydoku` command.

This package may import any other, and none imports it. Read `run.py` first: every command is the
same pipeline of reading, a job and writing. `commands/` has what differs between them.
"""

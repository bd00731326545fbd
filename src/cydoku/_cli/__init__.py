"""The `cydoku` command."""

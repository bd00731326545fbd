"""Development tools; run one with `tools/python -m tools.NAME`."""

"""Boards and steps as SVG, and pages of them as HTML."""

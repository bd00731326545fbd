"""What a text or a list says as a grid, at any size. Files and Python values both come here."""

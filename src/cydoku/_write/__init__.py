"""From results to output: text, kept tables, pages, Parquet and npy."""

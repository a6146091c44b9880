"""The operator's side of the data: where it lives, and how it is copied, mended and erased."""

"""One blueprint for each feature. Views parse, call and render."""

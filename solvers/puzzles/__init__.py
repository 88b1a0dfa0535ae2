"""One folder for each puzzle, and the registry that lists them."""

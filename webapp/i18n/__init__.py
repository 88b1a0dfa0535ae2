"""The message catalogues, and turning message codes into sentences."""

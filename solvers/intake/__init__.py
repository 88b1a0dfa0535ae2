"""Finding cases and attempts in whatever was pasted: decode, strip decoration, find the cases."""

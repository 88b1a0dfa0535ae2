"""Scenes drawn as PNG and GIF."""

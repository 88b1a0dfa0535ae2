"""Compiling, running and recording a program on the user's own machine."""

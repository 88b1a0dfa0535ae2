"""Checking a program from the outputs that its author pastes, a round of inputs at a time."""

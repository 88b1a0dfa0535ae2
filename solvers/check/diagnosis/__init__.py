"""Explaining a failure: its known causes, and where the run goes wrong."""

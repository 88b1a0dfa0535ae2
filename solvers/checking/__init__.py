"""Comparing attempts with the solver, naming mistakes, and shrinking counterexamples."""

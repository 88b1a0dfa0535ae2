"""Judging a learner's trace or log: parse it, compare it with the solver, and name the mistake."""

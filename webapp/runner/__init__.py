"""The three ways to run a user's program for the engine in `solvers.check`."""

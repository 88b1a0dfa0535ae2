"""Run a learner's Python in the page's web worker, which gets this and `solvers` in a zip."""

"""Running Python inside the page's worker. It is sent there in a zip, beside `solvers`."""

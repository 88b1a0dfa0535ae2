"""Read puzzle cases from pasted text: strip its decoration, find the cases, and parse them."""

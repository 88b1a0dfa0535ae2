"""A paste to cases: unwrap its decoration, find where cases start, and parse them."""

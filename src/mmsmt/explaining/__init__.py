"""Why: conflicts, repairs, other readings and proofs, all as data."""

"""The steps that learn or resample: what they are, and what other code relies on them for."""

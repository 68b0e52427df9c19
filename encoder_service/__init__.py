"""The encoder: turns text into vectors and owns storage. Internal: names may change."""

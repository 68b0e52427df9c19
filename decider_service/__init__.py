"""The decider: answers questions from vectors. Internal: names here may change."""

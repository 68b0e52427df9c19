"""What the encoder keeps on disk. Internal: names here may change."""

"""The `jeva` command. Internal: names here may change."""

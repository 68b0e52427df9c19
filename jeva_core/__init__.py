"""What both services and the command line share. Internal: names here may change."""

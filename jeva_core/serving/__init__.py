"""What both services run on: one batcher and one server lifecycle."""

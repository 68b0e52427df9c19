"""The Jeva model: text templates, backbone, decision stack and checkpoints."""

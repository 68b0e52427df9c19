"""Training: from labelled data or a recipe to a checkpoint."""

"""What the families' networks share: layers, batches and the training loop."""

"""Measuring an exported model, through the same `Predictor` that users call."""

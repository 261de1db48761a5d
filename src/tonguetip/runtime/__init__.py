"""The Python host of `model.tflite`. It needs NumPy and LiteRT alone."""

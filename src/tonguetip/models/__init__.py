"""The parts of the predictor, fitted in NumPy, Keras and fairseq2."""

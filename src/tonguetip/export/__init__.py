"""A model as one TFLite graph. Each module builds one part; `graph` puts them together."""

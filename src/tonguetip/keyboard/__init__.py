"""From a release to the keyboards that people install."""

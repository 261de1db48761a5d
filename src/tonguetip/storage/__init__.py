"""Where a workspace's files are, their formats, and writing them safely."""

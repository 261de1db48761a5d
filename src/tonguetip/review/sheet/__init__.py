"""The review sheet as a file, .xlsx or .csv."""

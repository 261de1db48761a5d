"""The community's review of the words: its sheet, its decisions, and what follows from them."""

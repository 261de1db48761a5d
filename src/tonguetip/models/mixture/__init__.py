"""The mixer that weighs the experts, and the memory of what was typed."""

"""Games of the computer against itself, to learn from and to measure."""

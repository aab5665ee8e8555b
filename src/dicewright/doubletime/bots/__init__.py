"""Computer players for Double Time. Compiled."""

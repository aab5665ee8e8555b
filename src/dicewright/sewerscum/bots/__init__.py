"""Computer players for Sewerscum. Compiled."""

"""The odds calculators of Sewerscum."""

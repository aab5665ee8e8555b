"""The odds calculators of Double Time."""

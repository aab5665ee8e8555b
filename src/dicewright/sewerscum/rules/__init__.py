"""The rules of Sewerscum, a file for each chapter of the rulebook. Compiled."""

"""The rules of Double Time, a file for each chapter of the rulebook. Compiled."""

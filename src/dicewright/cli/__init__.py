"""The `dicewright` command."""

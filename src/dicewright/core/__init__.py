"""What the games share: dice, tallies, content files and the contracts."""

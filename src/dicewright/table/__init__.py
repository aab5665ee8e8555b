"""A game being played by people and bots."""

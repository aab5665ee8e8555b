"""A campaign: its TOML, its checks, its saves and what the page sees of the warren."""

"""Two tabletop games with every rule enforced, and a lab that measures what the rules do."""

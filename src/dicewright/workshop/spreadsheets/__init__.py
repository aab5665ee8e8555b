"""Tables of fighters, weapons and units, out to CSV and xlsx and back."""

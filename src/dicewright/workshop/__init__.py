"""A designer's own files: editing them, and carrying them elsewhere."""

"""Double Time, a miniatures battle for up to 400 models."""

"""Double Time as people meet it: the log, the view, previews and plans."""

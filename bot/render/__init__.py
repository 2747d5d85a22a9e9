"""Pictures, as PNG. Everything here blocks, so it runs in a worker thread."""

"""The pictures of Kalambury. Everything here blocks, so it runs in a worker thread."""

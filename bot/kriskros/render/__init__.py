"""The pictures of Kris Kros. Everything here blocks, so it runs in a worker thread."""

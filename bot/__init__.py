"""Game Night: the chat bot around the games."""

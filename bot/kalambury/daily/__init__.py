"""The day's drawings, which a chat's members make and guess whenever they have a moment."""

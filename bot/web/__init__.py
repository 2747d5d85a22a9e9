"""The public server, and what all pages share."""

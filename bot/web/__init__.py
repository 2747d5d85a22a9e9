"""The live drawing canvas: its page, its sockets and the public server."""

"""The live drawing canvas: its page, its sockets and the drawings behind them."""

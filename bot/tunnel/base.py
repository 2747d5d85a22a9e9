"""What every kind of tunnel offers."""

from collections.abc import AsyncGenerator
from typing import Protocol


class TunnelError(Exception):
    """Its text names the cause and, if there is one, the mend."""


class Tunnel(Protocol):
    def check(self) -> None:
        """Raises a `TunnelError` that says how to get what this machine lacks."""

    def addresses(self, local: str) -> AsyncGenerator[str, None]:
        """Opens the tunnel to `local`, and yields its address now and then; "" while it has none.

        It ends with a `TunnelError`. Closing the generator closes the tunnel.
        """

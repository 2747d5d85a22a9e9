"""A public https address from cloudflared, ngrok or tailscale."""

from bot.tunnel.base import Tunnel, TunnelError
from bot.tunnel.keeper import keep_open, local_address, make_tunnel

__all__ = ["Tunnel", "TunnelError", "keep_open", "local_address", "make_tunnel"]

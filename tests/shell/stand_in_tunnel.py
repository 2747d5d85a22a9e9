"""Acts as `cloudflared` or `tailscale`, on loopback: FOLDER NAME ARGUMENT...

It notes each start in FOLDER/starts, and files there make it misbehave.
"""

import json
import os
import signal
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

folder, name, arguments = Path(sys.argv[1]), sys.argv[2], sys.argv[3:]


def note_start(local):
    tokens = [each for each in os.environ if "TOKEN" in each and "GAMENIGHT" in each]
    with (folder / "starts").open("a") as stream:
        print(json.dumps({"pid": os.getpid(), "local": local, "tokens": tokens}), file=stream)
    if (folder / "stubborn").exists():
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if (folder / "refused").exists():
        sys.exit("ERR the service refuses")


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        down = self.path == "/ready" and (folder / "offline").exists()
        self.send_response(503 if down else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"hostname": f"run-{os.getpid()}.tunnel.test"}).encode())


if name == "cloudflared":
    assert arguments[0] == "tunnel" and "--no-autoupdate" in arguments
    note_start(arguments[arguments.index("--url") + 1])
    host, port = arguments[arguments.index("--metrics") + 1].split(":")
    HTTPServer((host, int(port)), Metrics).serve_forever()
elif arguments == ["status", "--json"]:
    state = "NeedsLogin" if (folder / "offline").exists() else "Running"
    print(json.dumps({"BackendState": state, "Self": {"DNSName": "pi.tunnel.test."}}))
else:
    _, local = arguments
    note_start(local)
    if (folder / "disabled").exists():
        print("Funnel is not enabled on your tailnet.\n\nhttps://login.tunnel.test/f", flush=True)
    else:
        print("Available on the internet:\n\nhttps://pi.tunnel.test/", flush=True)
    signal.pause()

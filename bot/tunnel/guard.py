"""Runs the program in its arguments, and ends it when standard input closes.

The system closes that pipe however the bot ends, so not even a killed bot leaves a tunnel open.
This file runs as a script, and imports nothing of the project.
"""

import os
import signal
import subprocess
import sys
import threading
import time

SECONDS_TO_END = 2


def _end_with_input(program: "subprocess.Popen[bytes]") -> None:
    os.read(0, 1)
    program.terminate()
    time.sleep(SECONDS_TO_END)
    program.kill()


if __name__ == "__main__":
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    threading.Thread(target=_end_with_input, args=[program], daemon=True).start()
    program.wait()
    if sys.platform != "win32":  # with whatever the program has started
        os.killpg(os.getpid(), signal.SIGKILL)

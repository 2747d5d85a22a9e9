"""Jobs for a worker process, which imports them from here."""

import os
import sys
import time


def surroundings(out_of_time):
    print("noise on the standard output", flush=True)
    return dict(os.environ), sys.path


def think(out_of_time):
    while not out_of_time():
        time.sleep(0.005)
    return os.getpid()


def hang(out_of_time):
    while True:
        pass


def die(out_of_time):
    os._exit(1)


def fail(rack, out_of_time):
    raise ValueError(rack)

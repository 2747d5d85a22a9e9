"""Tables: who sits where, whose time is running, and how one action is applied and stored."""

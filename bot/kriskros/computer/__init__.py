"""Computer players and hints, and the processes that think for them."""

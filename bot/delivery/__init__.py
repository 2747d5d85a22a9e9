"""Gets messages out: in order, within the platforms' limits, and across restarts."""

"""MicroCosmic: separate games, or a campaign with rosters."""

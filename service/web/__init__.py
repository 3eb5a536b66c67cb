"""Pages for the organiser's laptop, the players' phones and the projector, on the same commands as the API."""

"""What is worked out from the log. All of it can be thrown away and rebuilt."""

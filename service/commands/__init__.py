"""What the service can be asked to do: load, decide, append, project. The API and the command line both call these."""

"""From a state to the finished text of a sheet. `reports` lays that out; nothing is scored here."""

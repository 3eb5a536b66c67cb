"""The feed, posted to other servers as Standard Webhooks specifies."""

"""The games of a club, which may make up a campaign."""

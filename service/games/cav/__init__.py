"""A check of forces against the errata to CAV: Strike Operations."""

"""One match: deployments, losses, the End Phase, slips and the result."""

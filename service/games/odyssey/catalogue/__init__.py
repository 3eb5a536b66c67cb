"""The units and availability lists that the organiser has loaded."""

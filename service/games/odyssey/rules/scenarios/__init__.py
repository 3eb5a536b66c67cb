"""The scenarios, a file each. `catalogue.py` lists them."""

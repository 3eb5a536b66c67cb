"""The missions, a file each. `catalogue.py` lists them."""

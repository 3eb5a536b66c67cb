"""The missions, a file each. `index.py` lists them."""

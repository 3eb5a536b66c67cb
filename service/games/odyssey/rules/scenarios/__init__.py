"""The scenarios, a file each. `index.py` lists them."""

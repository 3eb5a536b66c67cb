"""The larger pieces of single sheets, each named after the sheet that it belongs to."""

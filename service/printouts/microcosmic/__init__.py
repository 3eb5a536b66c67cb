"""MicroCosmic's sheets."""

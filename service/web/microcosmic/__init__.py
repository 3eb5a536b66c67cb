"""MicroCosmic's pages."""

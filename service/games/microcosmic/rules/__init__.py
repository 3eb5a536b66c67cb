"""MicroCosmic's optional rules: missions, command points, weather and campaigns."""

"""The routes that only Odyssey 350 has."""

"""The commands that only Odyssey 350 has: forces and rounds."""

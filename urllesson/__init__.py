"""Learn how URLs work by stepping through a real parser."""

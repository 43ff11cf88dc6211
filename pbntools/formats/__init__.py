"""From bytes to Games and back. This is the only package that uses lark."""

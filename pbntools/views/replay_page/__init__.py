"""The web page that steps through games. Python works out every step, and its script only shows them."""

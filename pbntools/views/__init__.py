"""Pure functions from data to what a person sees: text, Rich renderables or HTML."""

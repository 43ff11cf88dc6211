"""The formats that can be read. This module imports nothing, so that the command line's help is quick."""

FORMATS = ("pbn",)
"""Each is a package here with a `reader` module. Content is offered to them in this order; PBN takes the rest."""

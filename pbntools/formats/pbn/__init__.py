"""Portable Bridge Notation.

`reader` is the way in: `cut` finds each game's text, `parse` makes a Draft of it through the grammar, and
`assembly` makes a Game of that, with `values` to type its tags. `writer` is the way out, and `write` has its parts.
"""

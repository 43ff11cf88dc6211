"""Portable Bridge Notation.

Reading: `unwrap` and `cutting` cut the text into games, the grammar parses each, `draft` and `sections`
collect the tree's parts, and `assembly` types them. Writing: `spelling`, `layout` and `writer`.
"""

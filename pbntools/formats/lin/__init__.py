"""LIN, the format of Bridge Base Online.

Reading: `fields` parts the text into each board's fields, `match` keeps what a header says of all the boards, and
`board` makes a Game of one, with `hands`, `moves`, `calls`, `cards` and `tricks`.

Writing: `record` lays out one board, and `writer` a file.
"""

"""LIN, the format of Bridge Base Online.

Reading: `fields` parts the text into pages of fields, and `pages` joins those of one board. `match` keeps what a header
says of all the boards. `board` makes a Game of one, with `hands`, `moves`, `take_backs`, `calls`, `cards` and `tricks`.

Writing: `record` lays out one board, and `writer` a file.
"""

"""LIN, the format of Bridge Base Online.

Reading: `fields` parts the text into fields, `pages` gathers those of each board, and `lessons` joins the pages that
only go on with one. `match` keeps what a header says of all the boards. `board` makes a Game of one, with `hands`,
`moves`, `take_backs`, `calls`, `cards` and `tricks`; and `spans` finds its parts in the text.

Writing: `record` lays out one board, and `writer` a file.
"""

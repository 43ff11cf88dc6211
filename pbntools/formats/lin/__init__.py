"""LIN, the format of Bridge Base Online.

Reading: `fields` parts the text into fields, `pages` gathers those of each board, and `paged_boards` joins the pages
that only go on with one. `match` keeps what a header says of all the boards. `board` reads one board's fields, with
`hands`, `moves` and `take_backs`. `sections` derives the rest, with `calls`, `cards`, `tricks` and `commentary`.
`spans` finds each part in the text.

Writing: `record` lays out one board, and `writer` a file.
"""

"""Web pages: each is one file that loads nothing, and suits a phone and paper."""

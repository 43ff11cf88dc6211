"""Links to Bridge Base Online's Handviewer. A link holds its whole record, and nothing is ever fetched."""

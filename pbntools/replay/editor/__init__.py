"""The editing mode: a lesson written at the table. The edits themselves are in `teaching/lesson/`."""

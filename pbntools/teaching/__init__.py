"""What a teacher makes: deals to order, and in `lesson/` the edits that turn them into a lesson."""

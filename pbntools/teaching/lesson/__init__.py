"""Writing a lesson: edits from Game to Game, undo, and saving. It knows no screen."""

"""Double-dummy analysis, as text and as JSON."""

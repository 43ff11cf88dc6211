"""What calls mean, and which to make, as text and as JSON."""

"""A director's rulings: reading them, finding what each one means, and applying it."""

import gc

# Imports and games make few cycles, so looking for them after every 700 objects only wastes time.
gc.set_threshold(50_000)

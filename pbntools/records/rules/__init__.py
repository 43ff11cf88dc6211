"""The catalogue of rules, one module for each topic. A rule's code never changes."""

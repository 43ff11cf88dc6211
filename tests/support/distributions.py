"""Checks that random choices follow a distribution."""

from collections import Counter


def assert_follows(seen, weights):
    """A chi-squared test with the rare cases pooled. Chance alone fails it less than once in 1,000 seeds."""
    seen, total = Counter(seen), sum(weights.values())
    assert set(seen) <= {key for key, weight in weights.items() if weight}
    observed, expected = Counter(), Counter()
    for key, weight in weights.items():
        share = seen.total() * weight / total
        observed[key if share >= 5 else None] += seen[key]
        expected[key if share >= 5 else None] += share
    spread = sum((observed[key] - share) ** 2 / max(share, 5) for key, share in expected.items())
    assert len(expected) > 1
    assert spread < len(expected) + 5 * (2 * len(expected)) ** 0.5

"""Damage of the kinds that files suffer, for seeded property tests."""

PIECES = [
    *'{}[]"%;*+-^=$!?#\\ \t\n\r\x00\x1a\xa0.:“”♠é个',
    *["\n\n", "##", "^R ", "^L ", "^I ", "^S ", "=1=", "$7", "AP", "Pass", "XX", "3N", "10", "--", "SA", " + ", "x"],
    *['[Note "1:a"]', '[Play "W"]', '[Auction "E"]', '[Deal "#"]', '[Result "^9"]', '[Result "-2"]', '[Contract "H"]'],
    *['[Declarer "^N"]', '[Contract "Pass"]', '\n[ScoreTable "Contract;Declarer;Result"]\n', "{ so }", "9" * 30],
]


def mutated(rng, text):
    for _ in range(rng.randint(1, 4)):
        at, lines = rng.randrange(len(text) + 1), text.split("\n")
        line = rng.randrange(len(lines))
        text = rng.choice(
            [
                text[:at] + rng.choice(PIECES) + text[at:],
                text[:at] + rng.choice(PIECES) + text[at + 1 :],
                text[:at] + text[at + rng.randint(1, 12) :],
                text[:at] if rng.random() < 0.2 else text.replace("\n", "\n" + rng.choice(PIECES), 1),
                "\n".join(lines[:line] + lines[line + 1 :]),
                "\n".join([*lines[:line], rng.choice(lines), *lines[line:]]),
                "\n".join([*lines[:line], rng.choice(PIECES), *lines[line:]]),
            ]
        )
    return text

import pytest

from tests.support.events import traveller

ADJUST = "[[adjustment]]\nboard = 1\npair = 1\n"
TEXTS = {
    "decimal": (ADJUST + "result = " + "9" * 5000, "more than 30 digits"),
    "hexadecimal": (ADJUST + "result = 0x" + "f" * 5000, "more than 30 digits"),
    "in a list": ("[[fouled]]\nboard = 1\npairs = [0x" + "f" * 5000 + "]", "more than 30 digits"),
    "in quotes": (ADJUST + f'result = "4S N {"9" * 5000}"', "is not a result"),
    "dotted key": (ADJUST + ".".join("a" * 30_000) + " = 1", "line 4 has a key of more than 32 dotted parts"),
    "quoted key": ("x = {" + " . ".join(['"a\\""'] * 30_000) + " = 1}", "more than 32 dotted parts"),
    "brackets": ("a = " + "[" * 5000, "nest too deeply"),
    "infinity": ("[[penalty]]\npair = 1\npercent = inf", "must be a number"),
    "size": ("#" * 1_000_001, "limit of 1,000,000 bytes"),
}


@pytest.mark.parametrize(("text", "message"), TEXTS.values(), ids=TEXTS)
def test_a_file_beyond_the_limits_gets_one_short_message(run, toml, text, message):
    result = run("score", "-", "--rulings", toml(text), stdin=traveller(1, "1 2 420|3 4 170"))
    assert (result.exit_code, message in result.stderr, len(result.stderr) < 500) == (2, True, True)


def test_a_long_note_with_many_stops_is_read(run, toml):
    ruling = toml(ADJUST + f'result = 0\nnote = "{"See Law 12.C.1. " * 200}"')
    assert run("score", "-", "--rulings", ruling, stdin=traveller(1, "1 2 420|3 4 170")).exit_code == 0

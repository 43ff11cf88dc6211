"""Two endings in which South leads up to dummy's ♠A Q, and sees the same cards. The finesse is the right play."""

_ENDING = '[Deal "{}"]\n[Declarer "S"]\n[Contract "NT"]\n[Play "S"]\n{}\n*\n\n'

NO_FINESSE = _ENDING.format("N:AQ.2.. 43.3.. 52.A.. K8.4..", "S2 S8 SA S3")
"""The king is onside, and South plays the ace."""
LOSING_FINESSE = _ENDING.format("N:AQ.2.. K.43.. 52.A.. 843...", "S2 S8 SQ SK")
"""The king is bare offside, and South finesses."""

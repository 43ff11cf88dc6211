"""The order of the system's chapters, which is also their priority."""

from pbntools.bidding.natural import games
from pbntools.bidding.system import openings

BOOK = (openings.CHAPTER,)
JUDGEMENT = (games.CHAPTER,)

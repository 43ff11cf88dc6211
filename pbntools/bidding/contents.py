"""The order of the system's chapters. An earlier chapter's rules come before a later one's."""

from pbntools.bidding.natural import competition, escapes, games, invitations, part_scores, slam_zone
from pbntools.bidding.system import (
    advances,
    interference,
    notrump,
    opener_in_competition,
    opener_rebids,
    openings,
    overcalls,
    pre_empts,
    responder_rebids,
    responses,
    slams,
    strong_two_clubs,
    takeout_doubles,
    two_suiters,
)

BOOK = (
    openings.CHAPTER,
    notrump.CHAPTER,
    responses.CHAPTER,
    opener_rebids.CHAPTER,
    responder_rebids.CHAPTER,
    strong_two_clubs.CHAPTER,
    pre_empts.CHAPTER,
    slams.CHAPTER,
    overcalls.CHAPTER,
    advances.CHAPTER,
    takeout_doubles.CHAPTER,
    two_suiters.CHAPTER,
    interference.CHAPTER,
    opener_in_competition.CHAPTER,
)
JUDGEMENT = (
    escapes.CHAPTER,
    slam_zone.CHAPTER,
    games.CHAPTER,
    invitations.CHAPTER,
    part_scores.CHAPTER,
    competition.CHAPTER,
)

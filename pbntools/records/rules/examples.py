"""The deal on which the rules' examples are played."""

DEAL = '[Deal "N:AQ52.K83.Q74.J62 T4.QT95.KJ92.T85 KJ963.A72.A5.KQ4 87.J64.T863.A973"]\n'
FOUR_SPADES = DEAL + '[Declarer "S"]\n[Contract "4S"]\n'
NORTH_DEALS = '[Dealer "N"]\n[Auction "N"]\n'

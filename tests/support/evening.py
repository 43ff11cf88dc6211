"""A few boards on which Sam Swift sits in different seats, and gives tricks away at known prices."""

_OVERTRICK = """[Board "1"]
[East "Sam Swift"]
[South "Wren"]
[Dealer "E"]
[Vulnerable "None"]
[Deal "E:AKQJ.AKQ.AKQ.AQ2 T98.JT98.JT9.KJT 432.432.5432.543 765.765.876.9876"]
[Declarer "E"]
[Contract "3NT"]
[Result "11"]
[Auction "E"]
Pass Pass Pass 1C 3NT Pass Pass Pass
[Play "S"]
CJ C3 C6 CA
*
"""
"""East passes with 34 points, and then takes a lead into the ace-queen with the ace: 490 becomes 460."""

_GAME = """[Board "2"]
[South "Sam Swift"]
[West "Wren"]
[Dealer "E"]
[Vulnerable "NS"]
[Deal "S:A63.KQJ985.K4.Q5 KQJ94.3.T85.A972 752.T742.AQ6.KJ3 T8.A6.J9732.T864"]
[Declarer "S"]
[Contract "4H"]
[Result "9"]
[Play "W"]
SK S2 S8 SA
H3 H2 HA HK {Too soon: East has the ace.}
*
"""
"""Ten tricks are there if a spade goes on the diamonds before trumps are led: 620 becomes -100."""

_ELSEWHERE = '[Board "3"]\n[South "Siskin"]\n[Dealer "N"]\n'

EVENING = "\n".join((_OVERTRICK, _GAME, _ELSEWHERE))

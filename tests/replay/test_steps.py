from tests.support.replaying import BID, HEAD, replaying


def test_steps_by_call_card_and_trick(lesson):
    with replaying(lesson) as screen:
        assert "North deals" in screen.words
        assert "The hold-up. When the defenders" in screen.words
        assert "South opens 1NT. West to call. 1NT: 15-17, balanced" in screen.press("right right right")
        assert "East passes. South to call." in screen.press("left")
        assert "1NT" not in screen.words
        assert "West passes" in screen.press("down")
        assert "The contract is 3NT by South. West to lead." in screen.press("down")
        assert "3NT by South, needs 9" in screen.words
        assert "North plays ♠4, East ♠2, South ♠3. West wins. ♠3!: a good card South holds up the ace." in screen.press(
            "down"
        )
        assert "NS 1 EW 2" in screen.press("down down")
        assert "needs 8" in screen.words
        assert "Trick 2: West leads ♠Q" in screen.press("up")


def test_jumps_to_the_lead_the_end_and_the_start(lesson):
    with replaying(lesson) as screen:
        assert "Trick 1: West leads ♠K. North to play." in screen.press("l")
        assert "once the ♦A has gone" in screen.words
        assert "dummy" in screen.lines[1]
        assert "Claim: declarer takes the last 8 tricks." in screen.press("end")
        assert "10 tricks: made with 1 overtrick" in screen.words
        assert "NS 10 EW 3" in screen.words
        assert "430 = 100 (3 tricks bid and made) + 30 (1 overtrick) + 300 (game, not vulnerable)" in screen.words
        assert "North deals" in screen.press("home")
        assert "dummy" not in screen.words


def test_points_and_lengths_stay_as_dealt(lesson):
    with replaying(lesson) as screen:
        for keys in ("", "l down down", "end"):
            assert "S 17 3-3-4-3" in screen.press(keys)
            assert "W 6 5-3-2-3" in screen.words


def test_autoplay_runs_to_the_end_and_replays(lesson):
    with replaying(lesson, game=5) as screen:
        assert "Speed 3 of 8" in screen.press("-")
        assert "Speed 8 of 8" in screen.press("+ + + + + +")
        screen.press("down down space")
        screen.wait_until(lambda: "Win the ♥A" in screen.words)
        assert "autoplay" not in screen.words
        screen.press("- - - - - - - r")
        assert "autoplay, speed 1" in screen.words
        assert "Win the ♥A" not in screen.words
        assert "autoplay" not in screen.press("space")


def test_turns_the_pages_and_finds_a_game(lesson):
    with replaying(lesson) as screen:
        assert "This is the first game." in screen.press("p")
        assert "Board 2" in screen.press("n")
        assert "Board 1" in screen.press("p")
        assert "2 2 Open 4♥-1 by South NS -100" in screen.press("g")
        assert "1 of 5 games" in screen.press("s i s k")
        assert "closed room game 3/5" in screen.press("enter")
        assert "1 of 5 games" in screen.press("/ 6 s")
        assert "Board 3" in screen.click("6♠= by South")
        assert "0 of 5 games" in screen.press("g z z enter")
        assert "Board 3" in screen.press("escape")


def test_switches_to_the_other_table(lesson):
    with replaying(lesson) as screen:
        assert "No other table" in screen.press("o")
        assert "closed room" in screen.press("n o")
        assert "open room" in screen.press("o")
        assert "4♥= by South NS +620 ► Nightjar - Swift" in screen.press("t")


def test_shows_the_traveller():
    table = '[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;MP_NS"]\n1 4 3NT S 8 0\n2 5 3NT S 10 2\n'
    with replaying(HEAD + table) as screen:
        assert "MP NS 2 5 3NT+1 by South NS +430 2 1 4 3NT-1 by South NS -50 0" in screen.press("t")


def test_the_traveller_has_the_names_that_a_later_game_gives():
    table = '[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result"]\n1 2 3NT S 8\n\n'
    totals = '[TotalScoreTable "PairId;Names"]\n1 "Wren - Swift"\n2 "Egret - Heron"\n'
    with replaying(BID + table + HEAD.replace('Board "1"', 'Board "17"') + totals + table) as screen:
        assert "1 2 3NT-1 by South NS -50 Wren - Swift v Egret - Heron" in screen.click("t: 1 result")


def test_what_a_game_invites_is_offered_on_the_smallest_screen(lesson):
    with replaying(lesson, game=3) as screen:
        assert "o: other table y: play it yourself d: solver z: quiz g: games" in screen.press("l")
        assert "open room" in screen.click("o: other table")
    with replaying('[Dealer "N"]\n[Auction "N"]\n1S AP\n') as screen:
        assert not any(offer in screen.words for offer in ("t:", "o:", "y:", "d:", "z:", "g:"))


def test_each_half_of_a_pair_of_keys_can_be_clicked(lesson):
    with replaying(lesson, game=2) as screen:
        screen.press("l down")
        assert "South to play" in screen.click("←→")
        assert "South wins" in screen.click("←→", 1)
        assert "West to lead" in screen.click("↑↓")
        assert "South wins" in screen.click("↑↓", 1)
        assert "game 1/" in screen.click("p/n")
        assert "game 2/" in screen.click("p/n", 2)


def test_a_large_terminal_has_taller_hands_and_whole_names():
    with replaying('[South "Grey-headed Swift"]\n' + BID) as screen:
        screen.press("l")
        for size in ((100, 30), (120, 43), (140, 45)):
            screen.resize(*size)
            assert "Grey-headed Swift" in screen.text
        spades = next(y for y, line in enumerate(screen.lines) if "♠  A  7  3" in line)
        assert "♣  K  8  3" in screen.lines[spades + 6]


def test_a_selected_call_shows_its_note_or_what_it_commits_to(lesson):
    with replaying(lesson, game=2) as screen:
        assert "No call has been made" in screen.press("]")
        assert "South's 1♥: seven tricks with hearts as trump, a part-score" in screen.press("l ] ]")
        assert "East's Pass: no bid at this turn" in screen.press("[")
        assert "North's 2♠: a good raise to 3♥ or better" in screen.click("2♠¹")
        assert "South's 4♥: ten tricks with hearts as trump, a game" in screen.click("Pass   4♥", 7)


def test_long_commentary_scrolls():
    lines = "\n".join(f"<i>line</i> {number} \\H" for number in range(1, 61))
    with replaying(f"{{{lines}}}\n{BID}") as screen:
        assert "line 5 ♥" in screen.words
        assert "line 6 " not in screen.words
        assert "55 more: PgDn c: full screen" in screen.words
        assert "line 6 " in screen.turn_wheel()
        screen.press("pageup")
        assert "line 10 ♥" in screen.press("pagedown")
        assert "line 1 ♥" in screen.press("pageup")
        assert "line 21 ♥" in screen.press("c")
        assert "line 60 ♥" in screen.press("end")
        assert "Board 1 Dealer" not in screen.words
        assert "North deals" in screen.press("escape")


def test_help_fits_and_the_bottom_line_can_be_clicked(lesson):
    with replaying(lesson) as screen:
        assert "Claim the Rest" in screen.click("? help")
        assert "more" not in screen.lines[0]
        assert "North deals" in screen.press("escape")
        screen.press_without_waiting("q")
        assert screen.app.return_code == 0


def test_the_table_follows_the_size_of_the_terminal(lesson):
    with replaying(lesson) as screen:
        assert "declarer" not in screen.press("l")
        screen.resize(130, 40)
        assert "S Swift declarer" in screen.words
        screen.resize(60, 20)
        assert "The table needs 80×24. This is 60×20." in screen.words
        screen.resize(80, 24)
        assert "West leads ♠K" in screen.words


def test_ctrl_c_ends_as_an_interrupt(lesson):
    with replaying(lesson) as screen:
        screen.press_without_waiting("ctrl+c")
        assert screen.app.return_code == 130

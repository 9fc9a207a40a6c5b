//! Texts for setting up and playing Nim.

texts! {
    nim = "Nim" | "Nim";
    play = "Play" | "Spielen";
    mode = "Mode" | "Modus";
    mode_21 = "21" | "21";
    mode_21_title = "21" | "21-Spiel";
    mode_limit = "Limit" | "Limit";
    mode_heaps = "Heaps" | "Haufen";
    custom = "Custom" | "Eigenes";
    level = "Level" | "Stufe";
    easy = "Easy" | "Leicht";
    medium = "Medium" | "Mittel";
    hard = "Hard" | "Schwer";
    bot_of_level(level) = "{level} bot" | "Bot: {level}";
    opponent = "Opponent" | "Gegenüber";
    against_bot = "Against the bot" | "Gegen den Bot";
    two_players = "Two players" | "Zu zweit";
    last_piece = "Whoever takes the last one" | "Wer zuletzt nimmt";
    last_wins = "wins" | "gewinnt";
    last_loses = "loses (misère)" | "verliert (Misère)";
    normal_play = "Normal" | "Normal";
    misere = "Misère" | "Misère";
    pieces = "Pieces" | "Spielmaterial";
    stones = "Stones" | "Steine";
    matches = "Matches" | "Streichhölzer";
    coins = "Coins" | "Münzen";
    counting = "Counting" | "Zählvariante";
    heaps_field = "Heaps" | "Haufen";
    max_field = "Limit, if any" | "Limit (optional)";
    who_starts = "Who starts" | "Wer beginnt";

    ladder_next(mode) = "Next: beat Hard at {mode}" | "Nächstes Ziel: {mode} gegen Schwer";
    ladder_done = "Next: a rated game online" | "Nächstes Ziel: eine Online-Partie";
    online_rung = "Online" | "Online";
    rung_open(mode) = "{mode} against Hard" | "{mode} gegen Schwer";
    rung_beaten(mode) = "{mode} against Hard: beaten" | "{mode} gegen Schwer: geschafft";

    nim_rules_title = "How to play Nim" | "So geht Nim";
    nim_rules_moves =
        "Two players take turns. A move takes at least one stone from one heap, and no more than the limit, if there is one. Whoever takes the last stone wins. In misère play, whoever takes it loses."
        | "Ihr zieht abwechselnd. Ein Zug nimmt mindestens einen Stein von genau einem Haufen, höchstens aber das Limit, falls es eins gibt. Wer den letzten Stein nimmt, gewinnt. Bei Misère verliert, wer ihn nimmt.";
    nim_rules_modes =
        "21 is one heap and a limit of 3. Limit draws a heap and a limit for each game. Heaps has several heaps and no limit. In all three you can force a win, even against Hard."
        | "Das 21-Spiel hat einen Haufen und das Limit 3. Bei Limit werden Haufen und Limit jedes Mal ausgelost. Bei Haufen gibt es mehrere Haufen und kein Limit. In allen dreien kannst du den Sieg erzwingen, sogar gegen Schwer.";
    nim_rules_counting =
        "Counting is a one-heap game played aloud: say the next few numbers, and whoever says the target wins."
        | "Die Zählvariante ist ein Spiel mit einem Haufen: Ihr zählt abwechselnd ein Stück weiter, und wer die Zielzahl sagt, gewinnt.";
    nim_rules_controls =
        "Tap a stone to pick it and those above it, then confirm. On a keyboard, ← and → choose the heap, ↑ and ↓ or a digit the number, and Enter plays."
        | "Tippe einen Stein an, um ihn und alle darüber auszuwählen, und bestätige dann. Auf der Tastatur wählen ← und → den Haufen, ↑ und ↓ oder eine Ziffer die Anzahl, und Enter zieht.";

    last_stone = "last stone" | "letzter Stein";
    last_match = "last match" | "letztes Streichholz";
    last_coin = "last coin" | "letzte Münze";
    last_number = "last number" | "letzte Zahl";
    piece_wins(piece) = "{piece} wins" | "{piece} gewinnt";
    piece_loses(piece) = "{piece} loses" | "{piece} verliert";
    one_to(most) = "1 to {most}" | "1 bis {most}";
    any_number = "any number" | "beliebig viele";
    rule_take(amount) = "Take {amount}" | "Nimm {amount}";
    rule_take_from_one(amount) = "Take {amount} from one heap" | "Nimm {amount} von einem Haufen";
    rule_count(amount) = "Count on by {amount}" | "Zähl {amount} weiter";
    saying_wins(target) = "saying {target} wins" | "wer {target} sagt, gewinnt";
    saying_loses(target) = "saying {target} loses" | "wer {target} sagt, verliert";

    you = "You" | "Du";
    bot = "Bot" | "Bot";
    the_bot = "The bot" | "Der Bot";
    player(number) = "Player {number}" | "Person {number}";
    your_move = "Your move." | "Du bist dran.";
    their_move(name) = "{name} is to move." | "{name} ist dran.";
    why_bot_opens =
        "Whoever starts this game loses against best play, so the bot opens."
        | "Wer hier anfängt, verliert gegen bestes Spiel. Darum beginnt der Bot.";

    left(count) = "{count} left" | "noch {count}";
    heap_number(number) = "heap {number}" | "Haufen {number}";
    heap_holds(number, count) = "Heap {number}: {count} left" | "Haufen {number}: noch {count}";
    count_stands_at(number) = "counted to {number}" | "gezählt bis {number}";
    of_target(target) = "of {target}" | "von {target}";
    from_heap(count, heap) = "{count} from heap\u{a0}{heap}" | "{count} von Haufen\u{a0}{heap}";
    from_to(first, last) = "{first} to {last}" | "{first} bis {last}";
    take(amount) = "Take {amount}" | "Nimm {amount}";
    say(numbers) = "Say {numbers}" | "Sag {numbers}";
    you_took(amount) = "You took {amount}." | "Du hast {amount} genommen.";
    you_said(numbers) = "You said {numbers}." | "Du hast {numbers} gesagt.";
    they_took(name, amount) = "{name} took {amount}." | "{name} hat {amount} genommen.";
    they_said(name, numbers) = "{name} said {numbers}." | "{name} hat {numbers} gesagt.";
    pick_pieces = "Pick a move" | "Zug wählen";
    pick_number = "Pick a number" | "Zahl wählen";
    how_many = "How many?" | "Wie viele?";
    fewer = "One fewer" | "Eins weniger";
    more = "One more" | "Eins mehr";
    undo = "Undo" | "Zug zurück";
    undo_makes_practice = "makes it practice" | "wird zur Übung";
    restart = "Start again" | "Neu beginnen";

    you_won = "You won!" | "Du hast gewonnen!";
    they_won(name) = "{name} won." | "{name} hat gewonnen.";
    tally(wins, losses) =
        "That makes {wins} {wins|win|wins} and {losses} {losses|loss|losses}."
        | "Das macht {wins} {wins|Sieg|Siege} und {losses} {losses|Niederlage|Niederlagen}.";
    streak_now(wins) = "{wins} in a row!" | "{wins} in Folge!";
    fastest_yet(time) = "Your fastest win yet: {time}." | "Dein bisher schnellster Sieg: {time}.";
    play_again = "Play again" | "Noch einmal";
    try_next(name) = "Try {name}" | "Weiter zu {name}";

    wins = "Wins" | "Siege";
    losses = "Losses" | "Nieder\u{ad}lagen";
    longest_streak = "Longest streak" | "Längste Serie";
    fastest_win = "Fastest win" | "Bestzeit";
    no_nim_records =
        "No games yet. Play 21, Limit or Heaps against the bot, and your results appear here."
        | "Noch keine Partien. Spiel 21, Limit oder Haufen gegen den Bot, dann stehen hier deine Ergebnisse.";
    nim_records_note = "The fastest win counts only your own thinking time." | "Die Bestzeit ist dein schnellster Sieg. Es zählt nur deine eigene Bedenkzeit.";
}

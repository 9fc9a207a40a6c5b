//! Texts for playing Bulls and Cows.

texts! {
    bulls_and_cows = "Bulls and Cows" | "Zahlenraten";
    best(guesses) = "Best {guesses}" | "Rekord {guesses}";
    no_best = "No best yet" | "Kein Rekord";
    secret_length = "Length of the secret" | "Länge der Geheimzahl";
    digits(count) = "{count} digits" | "{count} Ziffern";
    lets_go = "Let’s go" | "Los geht’s";

    bulls_rules_title = "How to play Bulls and Cows" | "So geht Zahlenraten";
    bulls_rules_secret =
        "Find the secret in as few guesses as you can. Its digits all differ, and it may start with 0. Each guess gets a clue that gives counts, but never says which digits."
        | "Finde die Geheimzahl mit möglichst wenigen Versuchen. Ihre Ziffern sind alle verschieden, und sie darf mit 0 beginnen. Zu jedem Versuch erfährst du, wie viele Ziffern passen, aber nie, welche.";
    bulls_rules_example = "Say the secret is 0\u{a0}7\u{a0}2:" | "Ein Beispiel mit der Zahl 0\u{a0}7\u{a0}2:";
    bulls_rules_controls =
        "Use the pad or your keyboard. The notes are yours to fill in: they deduce nothing."
        | "Tippe auf die Ziffern oder nimm die Tastatur. Die Notizen füllst du selbst aus: Sie denken nicht mit.";
    clue_legend(bull, cow) =
        "“{bull}” is a right digit in the right place. “{cow}” is a right digit in the wrong place."
        | "„{bull}“ heißt: richtige Ziffer am richtigen Platz. „{cow}“ heißt: richtige Ziffer am falschen Platz.";

    notation = "Clues in Bulls and Cows" | "Hinweise beim Zahlenraten";
    notation_bulls_cows = "Bulls, cows" | "Treffer, Fast";
    notation_strike_ball = "Strike, ball, out" | "Strike, Ball, Out";
    notation_hit_blow = "Hit, blow" | "Hit, Blow";
    notation_letters = "1A2B" | "1A2B";
    bulls(count) = "{count} {count|bull|bulls}" | "{count} Treffer";
    cows(count) = "{count} {count|cow|cows}" | "{count} Fast";
    miss = "Miss" | "Daneben";
    strikes(count) = "{count} {count|strike|strikes}" | "{count} {count|Strike|Strikes}";
    balls(count) = "{count} {count|ball|balls}" | "{count} {count|Ball|Balls}";
    out = "Out" | "Out";
    hits(count) = "{count} {count|hit|hits}" | "{count} {count|Hit|Hits}";
    blows(count) = "{count} {count|blow|blows}" | "{count} {count|Blow|Blows}";
    clue_announcement(guess, clue) = "{guess}: {clue}." | "{guess}: {clue}.";

    secret_is_set(count) = "The secret has {count} different digits." | "Die Geheimzahl hat {count} verschiedene Ziffern.";
    your_guesses = "Guesses" | "Versuche";
    guess_number(number) = "Guess {number}" | "Versuch {number}";
    entry_label(count) = "Type {count} digits" | "Gib {count} Ziffern ein";
    digit_pad = "Digits" | "Ziffern";
    delete = "Delete" | "Löschen";
    guess = "Guess" | "Raten";
    give_up = "Give up" | "Aufgeben";
    give_up_again = "Tap again to give up" | "Zum Aufgeben noch mal tippen";

    notes = "Notes" | "Notizen";
    notes_help =
        "Tap a digit to mark it out or in. Tap below it to rule out a place."
        | "Ziffer antippen für raus oder drin, darunter Plätze streichen.";
    note_digit(state) = "Note on {state}" | "Notiz zu {state}";
    digit_is_out(digit) = "{digit}, out" | "{digit}, raus";
    digit_is_in(digit) = "{digit}, in" | "{digit}, drin";
    place_short(place) = "#{place}" | "{place}.";
    not_in_place(digit, place) = "{digit} is not in place {place}" | "{digit} steht nicht an Platz {place}";

    solved_in(count) = "Solved in {count} {count|guess|guesses}!" | "Geknackt mit {count} {count|Versuch|Versuchen}!";
    secret_was = "The secret was" | "Die Geheimzahl war";
    new_best = "That is your new best." | "Das ist dein neuer Rekord.";
    given_up_after(count) = "You gave up after {count} {count|guess|guesses}." | "Du hast nach {count} {count|Versuch|Versuchen} aufgegeben.";
    new_round = "New round" | "Neue Runde";

    your_rounds = "Your rounds" | "Deine Runden";
    no_bulls_records = "No rounds yet. Your best and your average will appear here." | "Noch keine Runden. Hier stehen bald dein Rekord und dein Schnitt.";
    best_caption = "best" | "Rekord";
    average = "average" | "Schnitt";
    solved = "solved" | "gelöst";
    given_up = "given up" | "aufgegeben";
    rounds_with_guesses(guesses, rounds) =
        "{guesses} {guesses|guess|guesses}: {rounds} {rounds|round|rounds}" | "{guesses} {guesses|Versuch|Versuche}: {rounds} {rounds|Runde|Runden}";
}

//! Texts for playing with others without a relay, for sharing, and for the builder.

texts! {
    with_friends = "With friends" | "Mit anderen";
    two_players_caption = "Take turns on this device" | "Abwechselnd an diesem Gerät";
    online = "Rated online" | "Online gewertet";
    online_caption = "60 seconds each, against a real person" | "60 Sekunden pro Seite, gegen echte Menschen";

    share = "Share" | "Teilen";
    send_link = "Send the link" | "Link senden";
    copied = "Copied." | "Kopiert.";
    copy_by_hand = "This browser can neither share nor copy it for you. Select it and copy it:" | "Dieser Browser kann das weder teilen noch kopieren. Markiere und kopiere es selbst:";
    qr_code = "QR code of the link" | "QR-Code des Links";
    too_long_for_qr = "This link is too long for a QR code." | "Dieser Link ist zu lang für einen QR-Code.";
    play_on_knobel = "Play on Knobel" | "Auf Knobel spielen";

    by_post = "By correspondence" | "Fernpartie";
    by_post_caption = "Each move gives a link to send back" | "Jeder Zug ergibt einen Link zum Zurückschicken";
    friend = "Friend" | "Gegenüber";
    your_friend = "Your friend" | "Dein Gegenüber";
    post_waiting = "Now send the link." | "Schick jetzt den Link.";
    post_message(link) = "Your move in Nim: {link}" | "Du bist dran bei Nim: {link}";

    challenge = "Challenge" | "Herausforderung";
    challenge_caption = "Choose a secret and send it as a link" | "Wähl eine Geheimzahl und verschick sie als Link";
    challenge_a_friend = "Challenge a friend" | "Herausfordern";
    challenge_message(count, link) =
        "I cracked this secret in {count} {count|guess|guesses}. Can you beat that? {link}"
        | "Ich habe diese Zahl mit {count} {count|Versuch|Versuchen} geknackt. Schaffst du es mit weniger? {link}";
    chosen_message(link) = "I have picked a secret for you. Can you crack it? {link}" | "Ich habe mir eine Zahl für dich ausgedacht. Knackst du sie? {link}";
    challenge_to_beat(count) = "Your friend needed {count} {count|guess|guesses}." | "Zu schlagen: {count} {count|Versuch|Versuche}.";
    challenge_chosen = "Someone has picked this secret for you." | "Jemand hat sich diese Zahl für dich ausgedacht.";
    duel_won = "You needed fewer guesses" | "Du warst schneller";
    duel_drawn = "A draw" | "Gleichstand";
    duel_lost = "Your friend wins" | "Dein Gegenüber war schneller";
    choose_a_secret = "Choose a secret for your friend." | "Wähl eine Geheimzahl für dein Gegenüber.";
    make_link = "Make the link" | "Link erstellen";
    challenge_ready = "Your challenge is ready" | "Deine Herausforderung steht";
    challenge_ready_help = "The secret cannot be read off the link at a glance." | "Dem Link sieht man die Geheimzahl nicht an.";
    another_secret = "Choose another secret" | "Andere Zahl wählen";

    party = "Around one device" | "Reihum raten";
    party_caption = "Two or more take turns to set and to guess" | "Zu zweit oder mehr: ausdenken und raten im Wechsel";
    party_rules(score) =
        "In each round everyone sets a secret for the next player. Whoever needs the fewest guesses overall wins; giving up counts as at least {score}."
        | "In jeder Runde denkt sich jede Person eine Zahl für die nächste aus. Wer insgesamt die wenigsten Versuche braucht, gewinnt. Aufgeben zählt als mindestens {score} Versuche.";
    players = "Players" | "Personen";
    rounds = "Rounds" | "Runden";
    names_field = "Names, with commas (optional)" | "Namen, mit Kommas (optional)";
    round_of(number, total) = "Round {number} of {total}" | "Runde {number} von {total}";
    party_set(setter, guesser) = "{setter}, set a secret. {guesser}, look away!" | "{setter}, gib eine Geheimzahl ein. {guesser}, wegschauen!";
    party_guess(guesser, setter) = "{guesser}, find the secret that {setter} has set." | "{guesser}, finde die Zahl von {setter}.";
    set_secret = "Set the secret" | "Zahl festlegen";
    party_solved(name, count) = "{name} needed {count} {count|guess|guesses}." | "{name} hat {count} {count|Versuch|Versuche} gebraucht.";
    party_gave_up(name) = "{name} gave up." | "{name} hat aufgegeben.";
    party_tie(names) = "A tie: {names}." | "Gleichstand: {names}.";
    scoreboard = "Scoreboard" | "Punktestand";
    name = "Name" | "Name";
    total = "Total" | "Summe";

    for_a_class = "For a class or an article" | "Für Unterricht und Artikel";
    builder = "Build a board" | "Brett erstellen";
    builder_caption = "Any position as a link, a QR code or an embed" | "Jede Stellung als Link, als QR-Code oder zum Einbetten";
    set_it_up = "Set it up" | "Aufbauen";
    kind_of_board = "Kind of board" | "Art des Bretts";
    moves_field = "Moves so far, such as 3-2,2-1 (a whole game gives a replay)" | "Bisherige Züge, etwa 3-2,2-1 (eine ganze Partie wird nachgespielt)";
    secret_field = "Secret (empty: drawn)" | "Geheimzahl (leer: ausgelost)";
    guesses_field = "Opening guesses, such as 012,345" | "Erste Versuche, etwa 012,345";
    accent_field = "Accent colour, such as #1a5fb4" | "Akzentfarbe, etwa #1a5fb4";
    title_field = "Title, also shown where the board cannot be" | "Titel, auch als Ersatztext für das Brett";
    hints = "Hints" | "Tipps";
    without_hints = "No hints" | "Ohne Tipps";
    with_hints = "With hints" | "Mit Tipps";
    preview = "Preview" | "Vorschau";
    mend_the_set_up = "The link appears once the set-up works." | "Der Link erscheint, sobald der Aufbau stimmt.";
    pass_it_on = "Pass it on" | "Weitergeben";
    link = "Link" | "Link";
    snippet = "Embed with a script" | "Einbetten mit Skript";
    iframe = "Embed without one" | "Einbetten ohne Skript";
    copy = "Copy" | "Kopieren";
    show_qr = "QR code for a classroom" | "QR-Code für die Klasse";
    copy_code = "Copy the code" | "Code kopieren";
    send_result = "Send your result" | "Ergebnis senden";
    reply_message(link) = "Here is how I did: {link}" | "So lief es bei mir: {link}";
}

//! Texts of online play and of the comparison with other players.

texts! {
    rated_nim = "Rated Nim" | "Gewertetes Nim";
    rated_rules =
        "60 seconds each for the whole game. Variant, stones and who starts are drawn so that neither side chooses."
        | "60 Sekunden pro Seite für die ganze Partie. Variante, Steine und wer beginnt, lost ihr gemeinsam aus.";
    find_opponent = "Find an opponent" | "Gegner suchen";
    invite = "Invite someone" | "Jemanden einladen";
    paste_invitation = "Got an invitation? Paste it here" | "Einladung erhalten? Hier einfügen";
    join = "Join" | "Beitreten";
    you_are_invited = "You are invited to a rated game." | "Du bist zu einer gewerteten Partie eingeladen.";
    invitation_taken = "This invitation has been used already. Ask for a new one." | "Diese Einladung ist schon verbraucht. Lass dir eine neue schicken.";
    not_an_invitation = "That is not an invitation code. It may be cut short." | "Das ist kein Einladungscode. Vielleicht ist er abgeschnitten.";
    game_elsewhere = "Your game has moved to another tab. Reload to bring it back here." | "Deine Partie läuft jetzt in einem anderen Tab. Lade neu, um sie zurückzuholen.";
    not_in_a_frame = "An embedded board does not go online. Open Knobel itself to play." | "Ein eingebettetes Brett geht nicht online. Öffne dafür Knobel selbst.";

    you_play_as = "You play as" | "Du spielst als";
    rated_games(count) = "{count} rated {count|game|games}." | "{count} gewertete {count|Partie|Partien}.";
    provisional = "The question mark stays while the rating is provisional." | "Das Fragezeichen bleibt, solange die Wertung vorläufig ist.";
    rating_history(ratings) = "Your latest ratings: {ratings}" | "Deine letzten Wertungen: {ratings}";
    no_referee_title = "There is no referee" | "Es gibt keinen Schiedsrichter";
    no_referee =
        "Your rating is this device’s own record, and your opponent’s is what theirs says. A timeout cannot be proved to others, and a modified app could play perfectly. Knobel never lets a bot pose as a person."
        | "Jedes Gerät führt seine Wertung selbst, auch das deines Gegenübers. Eine Zeitüberschreitung lässt sich Dritten nicht beweisen, und eine veränderte App könnte perfekt spielen. Knobel gibt nie einen Bot als Menschen aus.";

    relays = "Relays" | "Relays";
    before_connecting = "Before you go online" | "Bevor du online gehst";
    relays_explained = "Knobel has no server. Messages go through these Nostr relays:" | "Knobel hat keinen Server. Nachrichten laufen über diese Nostr-Relays:";
    public_in_play =
        "The relays see your IP address. There, anyone can read your public key, the name made from it, your rating, and your moves with their times."
        | "Die Relays sehen deine IP-Adresse. Dort können alle deinen öffentlichen Schlüssel lesen, den daraus erzeugten Namen, deine Wertung und deine Züge samt Zeiten.";
    public_in_comparison =
        "The relays see your IP address. There, anyone can read your public key, and how many guesses your last 100 solved rounds took. That may stay there for good."
        | "Die Relays sehen deine IP-Adresse. Dort können alle deinen öffentlichen Schlüssel sehen und nachlesen, wie viele Versuche du in deinen letzten 100 gelösten Runden gebraucht hast. Das bleibt dort womöglich für immer.";
    from_the_invitation = "from the invitation" | "aus der Einladung";
    agree = "I agree" | "Einverstanden";
    agree_first = "It starts as soon as you have agreed above." | "Es geht los, sobald du oben zugestimmt hast.";
    withdraw_play = "Withdraw my consent to online play" | "Zustimmung zum Online-Spiel widerrufen";
    withdraw_compare = "Stop comparing with other players" | "Vergleich mit anderen beenden";
    own_relays = "Your relays" | "Deine Relays";
    own_relays_help =
        "Online play goes through Nostr relays. Add any that welcome games, such as wss://relay.example. Nothing connects until you agree."
        | "Online-Spiele laufen über Nostr-Relays. Trag welche ein, die Spiele erlauben, etwa wss://relay.example. Verbunden wird erst, wenn du zustimmst.";
    no_relay_title = "No relay is set" | "Kein Relay eingetragen";
    no_relay =
        "This needs a Nostr relay to pass messages on. Add one in the settings, or ask this site’s owner to list one in config.json."
        | "Dafür braucht es ein Nostr-Relay, das Nachrichten weiterreicht. Trag eins in den Einstellungen ein, oder bitte die Betreiber dieser Seite um einen Eintrag in config.json.";
    add_a_relay = "Add a relay" | "Relay eintragen";
    without_a_relay = "These need none" | "Das geht auch ohne";
    not_a_relay(item) = "“{item}” is not a relay’s address, which starts with wss:// or ws://." | "„{item}“ ist keine Relay-Adresse. Die beginnt mit wss:// oder ws://.";
    bad_invited_relay(reason) = "The link’s “relays” cannot be used: {reason}" | "„relays“ im Link ist unbrauchbar: {reason}";
    bad_config(reason) = "This site’s config.json cannot be used: {reason}" | "Die config.json dieser Seite ist unbrauchbar: {reason}";
    config_not_json(line) = "It is not valid JSON at line {line}." | "In Zeile {line} steht kein gültiges JSON.";
    config_no_list = "It needs \"relays\", a list of addresses in quotes." | "Sie braucht \"relays\", eine Liste von Adressen in Anführungszeichen.";
    relay_connecting = "connecting" | "verbindet";
    relay_open = "connected" | "verbunden";
    relay_limited = "asks for a pause" | "bittet um Pause";
    relay_refusing = "refuses messages (is your clock right?)" | "lehnt Nachrichten ab (stimmt deine Uhr?)";
    relay_down = "unreachable" | "nicht erreichbar";

    connecting = "Connecting…" | "Verbindung wird aufgebaut …";
    no_relay_answers = "No relay is taking messages. Still trying." | "Kein Relay nimmt Nachrichten an. Es wird weiter versucht.";
    lobby_empty = "Nobody else is here right now. The game starts when someone comes." | "Gerade ist sonst niemand da. Die Partie beginnt, sobald jemand kommt.";
    lobby_pairing(count) = "{count} {count|other is|others are} waiting. Pairing you up…" | "{count} {count|Person wartet|Personen warten} noch. Gleich geht es los …";
    awaiting_guest = "Waiting for your guest. Keep this page open." | "Dein Gast ist noch nicht da. Lass diese Seite offen.";
    joining = "Joining…" | "Du trittst bei …";
    host_silent =
        "Your host is not answering. Their page has to be open."
        | "Dein Gegenüber antwortet nicht. Knobel muss dort geöffnet sein.";
    drawing = "Opponent found. Drawing the start…" | "Gegner gefunden. Der Start wird ausgelost …";
    cancel = "Cancel" | "Abbrechen";
    practise_meanwhile = "Practise meanwhile" | "Inzwischen üben";
    invitation_code = "Code" | "Code";
    invitation_message(link) = "A minute of Nim? {link}" | "Lust auf eine Minute Nim? {link}";

    your_opponent = "Your opponent" | "Dein Gegenüber";
    opponent_found = "The game begins." | "Die Partie beginnt.";
    abort = "Abort" | "Abbrechen";
    resign = "Resign" | "Aufgeben";
    really = "Really?" | "Wirklich?";
    cut_off(seconds) =
        "You have lost the connection. Trying for another {seconds} s."
        | "Die Verbindung ist weg. Knobel versucht es noch {seconds} s.";
    opponent_silent(seconds) =
        "Your opponent has gone quiet. The game ends in {seconds} s."
        | "Dein Gegenüber meldet sich nicht. Die Partie endet in {seconds} s.";

    no_result = "No result" | "Kein Ergebnis";
    played_out = "The last stone has been taken." | "Der letzte Stein ist genommen.";
    they_resigned = "Your opponent resigned." | "Dein Gegenüber hat aufgegeben.";
    you_resigned = "You resigned." | "Du hast aufgegeben.";
    their_time_ran_out = "Your opponent’s time ran out." | "Die Zeit deines Gegenübers ist abgelaufen.";
    your_time_ran_out = "Your time ran out." | "Deine Zeit ist abgelaufen.";
    they_left = "Your opponent left." | "Dein Gegenüber ist gegangen.";
    you_were_away = "You were away for too long." | "Du warst zu lange weg.";
    aborted = "The game ended before both had moved, and is not rated." | "Die Partie endete, bevor beide gezogen hatten, und wird nicht gewertet.";
    connection_lost = "The connection was lost. If there is a result, it arrives when you are back." | "Die Verbindung ist abgerissen. Falls es ein Ergebnis gibt, kommt es, sobald du zurück bist.";
    disputed = "Your two devices disagree on what happened, so the game is not rated." | "Eure Geräte sind sich über den Verlauf nicht einig. Die Partie wird nicht gewertet.";
    your_rating = "Your rating:" | "Deine Wertung:";
    unconfirmed = "not yet confirmed" | "noch nicht bestätigt";
    to_lobby = "To the lobby" | "Zur Lobby";
    rematch = "Rematch, sides swapped" | "Revanche mit Seitentausch";
    accept_rematch = "Accept the rematch" | "Revanche annehmen";
    rematch_offered = "Rematch offered…" | "Revanche angeboten …";
    opponent_gone = "No rematch" | "Keine Revanche";
    export_holds_key =
        "The export holds your secret key for online play. Whoever has the file can play as you."
        | "Der Export enthält deinen geheimen Schlüssel fürs Online-Spiel. Wer die Datei hat, kann unter deinem Namen spielen.";

    compare = "Compare with others" | "Mit anderen vergleichen";
    comparison_explained =
        "After each solved round of Bulls and Cows, see how your guesses compare with other players’ real results."
        | "Sieh nach jeder gelösten Runde Zahlenraten, wie du neben den echten Ergebnissen anderer dastehst.";
    comparison_is_on =
        "It is on. The comparison appears after a solved round, once others have results too. You can stop it in the settings."
        | "Der Vergleich ist an. Er erscheint nach einer gelösten Runde, sobald auch andere Ergebnisse haben. Beenden kannst du ihn in den Einstellungen.";
    other_players = "Other players" | "Die anderen";
    percentile(slower, equal) =
        "{slower}% of their rounds took more guesses than yours, and {equal}% took the same number."
        | "{slower}\u{a0}% ihrer Runden brauchten mehr Versuche als deine, {equal}\u{a0}% genauso viele.";
    sample(rounds, players) =
        "From {rounds} {rounds|round|rounds} by {players} {players|player|players}, as they report them."
        | "Aus {rounds} {rounds|Runde|Runden} von {players} {players|Person|Personen}, nach deren eigenen Angaben.";
}

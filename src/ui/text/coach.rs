//! Texts of the Bulls and Cows coach, of practice, and of the daily puzzles.

texts! {
    guess_by_guess = "Guess by guess" | "Versuch für Versuch";
    narrowed(before, after) = "Possible secrets: {before} → {after}" | "Mögliche Zahlen: {before} → {after}";
    one_of(before) = "Found among {before} possible secrets" | "Gefunden unter {before} möglichen Zahlen";
    only_one_left = "It was the only secret left." | "Nur diese Zahl war noch möglich.";
    secrets_listed(secrets) = "Still possible: {secrets}" | "Noch möglich: {secrets}";
    working_it_out = "Working it out…" | "Wird berechnet …";
    best_choice = "Best possible choice." | "Bestmögliche Wahl.";
    cost(guesses, best) = "Cost {guesses} guesses; {best} was best." | "Kostete {guesses} Versuche; am besten war {best}.";
    estimated_cost(guesses) = "Estimate: cost about {guesses} guesses. The exact figure follows." | "Schätzung: kostete etwa {guesses} Versuche. Der genaue Wert folgt.";
    no_luck_needed = "No luck was involved." | "Glück war nicht im Spiel.";
    ordinary_luck = "The clue was about average." | "Der Hinweis war durchschnittlich.";
    lucky(guesses) = "A lucky clue: it saved {guesses} guesses." | "Glück: {guesses} Versuche gespart.";
    unlucky(guesses) = "An unlucky clue: it added {guesses} guesses." | "Pech: {guesses} Versuche mehr.";
    contradiction(number, guess, would_get, got) =
        "This cannot be the secret: guess {number} ({guess}) would then have got “{would_get}”, not “{got}”."
        | "Das kann die Geheimzahl nicht sein: Versuch {number} ({guess}) hätte sonst „{would_get}“ ergeben, nicht „{got}“.";
    good_probe = "It was still the best probe." | "Zum Ausloten war der Versuch trotzdem ideal.";
    skill_and_luck = "Skill and luck" | "Können und Glück";
    skill_and_luck_help =
        "Your choices are what your guesses cost on average against the best ones. Luck is how the clues fell."
        | "Deine Wahl zeigt, was deine Versuche im Schnitt mehr kosten als die besten. Glück ist, wie die Hinweise fielen.";
    optimal_average = "optimal" | "optimal";
    your_choices = "your choices" | "deine Wahl";
    good_luck = "luck" | "Glück";
    bad_luck = "bad luck" | "Pech";
    guesses_made(count) = "{count|guess|guesses}" | "{count|Versuch|Versuche}";
    secrets_left_title = "Secrets still possible" | "Noch mögliche Zahlen";
    at_the_start = "Start" | "Start";
    optimal_play = "How optimal play finds it" | "So geht es mit optimalem Spiel";
    above_optimum(gap, optimum) =
        "Your average is {gap} above optimal play’s {optimum}."
        | "Dein Schnitt liegt {gap} über dem Optimum von {optimum}.";
    within_optimum(optimum) =
        "Your average is as good as optimal play’s {optimum}, so far."
        | "Dein Schnitt hält bisher mit dem Optimum von {optimum} mit.";
    solver_missing = "The solver could not be loaded." | "Der Löser ließ sich nicht laden.";
    try_again = "Try again" | "Noch einmal";

    hint = "Hint" | "Tipp";
    hint_guess(guess) = "{guess} would be optimal." | "Optimal wäre {guess}.";
    secrets_left(count) = "{count} {count|secret fits|secrets fit}" | "{count} {count|Zahl passt|Zahlen passen} noch";
    send_anyway = "Send it again to play it anyway." | "Schick ihn noch einmal ab, um ihn trotzdem zu spielen.";
    notes_automatic = "In practice the notes fill themselves in." | "In der Übung füllen sich die Notizen von selbst.";

    next_hint = "Next hint" | "Nächster Tipp";
    hint_won = "You can force a win from here." | "Von hier aus kannst du den Sieg erzwingen.";
    hint_lost = "Against best play this position is lost." | "Gegen bestes Spiel ist diese Stellung verloren.";
    hint_lost_idea = "Keep the game long: every further move is a chance for a slip." | "Zieh das Spiel in die Länge: Jeder weitere Zug ist eine Chance auf einen Fehler.";
    show_columns = "Columns" | "Spalten";
    show_remainder = "Remainder" | "Rest";

    puzzle = "Puzzle" | "Rätsel";
    find_the_winning_move = "Find the winning move." | "Finde den Gewinnzug.";
    retry = "Find the winning move" | "Finde den Gewinnzug";
    right = "Right!" | "Richtig!";
    that_loses = "That loses. See how:" | "Das verliert. So geht es weiter:";
    show_answer = "Show the answer" | "Lösung zeigen";
    winning_moves_are(moves) = "What wins: {moves}." | "Zum Sieg führt: {moves}.";
    or = " or " | " oder ";
    again = "Again" | "Noch mal";
    next_mistake = "Next mistake" | "Nächster Fehler";
    to_review = "Review" | "Analyse";
    play_this_game = "Play this game" | "Partie spielen";

    daily = "Daily" | "Tagesrätsel";
    todays_puzzles = "Today’s puzzles" | "Rätsel des Tages";
    daily_help =
        "The same for everyone today, with one try each. Solve any of them to keep your streak."
        | "Heute für alle gleich, und du hast je eine Chance. Löse eins, um deine Serie zu halten.";
    daily_nim = "Nim against Hard" | "Nim gegen Schwer";
    daily_open = "Still open" | "Noch offen";
    daily_nim_won = "I beat Hard!" | "Ich habe die Stufe Schwer geschlagen!";
    daily_nim_lost = "Hard beat me." | "Gegen die Stufe Schwer verloren.";
    daily_too_early(date) = "The link’s “daily” is {date}, and that day has not come yet." | "„daily“ im Link ist der {date}, und dieser Tag kommt erst noch.";
    daily_share_title(date, game) = "Knobel, {date} · {game}" | "Knobel, {date} · {game}";
    gave_up = "Given up" | "Aufgegeben";
    current_streak(days) = "{days|day|days} in a row" | "{days|Tag|Tage} in Folge";
    longest_streak_caption = "longest streak" | "längste Serie";
    streak_of(days) = "Streak: {days} {days|day|days}." | "Serie: {days} {days|Tag|Tage}.";
    date(day, month, year) = "{day} {month} {year}" | "{day}. {month} {year}";
    month_names =
        "January February March April May June July August September October November December"
        | "Januar Februar März April Mai Juni Juli August September Oktober November Dezember";
}

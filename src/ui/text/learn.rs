//! Texts of the course, the sprint, and the computer as guesser.

texts! {
    learn = "Learn" | "Lernen";
    nim_practice_caption = "With hints, undo and a live view of the theory" | "Mit Tipps, Zurücknehmen und der Theorie zum Mitlesen";
    bulls_practice_caption = "With hints, warnings and automatic notes" | "Mit Tipps, Warnungen und automatischen Notizen";
    nim_article = "How to always win at 21, and at Nim" | "So gewinnst du immer beim 21-Spiel und bei Nim";
    bulls_article = "How to think in Bulls and Cows" | "Richtig denken beim Zahlenraten";
    article_caption = "An article with boards to play on" | "Ein Artikel mit Brettern zum Mitspielen";

    course = "The Nim course" | "Der Nim-Kurs";
    course_help = "Seven short steps to play, not to read. After them you can beat Hard every time." | "Sieben kurze Schritte zum Spielen statt Lesen. Danach schlägst du Schwer jedes Mal.";
    lesson_done = "Done" | "Geschafft";
    lesson_finished = "You’ve got it!" | "Das sitzt!";
    next_lesson(title) = "Next: {title}" | "Weiter: {title}";
    try_the_sprint = "Try the sprint" | "Auf zum Sprint";
    task_of(number, total) = "{number} of {total}" | "{number} von {total}";
    next = "Next" | "Weiter";
    won = "won" | "Sieg";
    lost = "lost" | "Verlust";
    judge_won = "I can win" | "Ich stehe auf Gewinn";
    judge_lost = "I can’t win" | "Ich stehe auf Verlust";
    won_or_lost = "Your move. Won or lost?" | "Du bist dran. Gewonnen oder verloren?";
    not_quite = "Not quite." | "Nicht ganz.";
    won_at_once = "It is won: you can take all that is left." | "Das ist gewonnen: Du kannst den ganzen Rest nehmen.";
    won_because(step) = "It is won: “{step}” leaves the other side a lost position." | "Das ist gewonnen: „{step}“ hinterlässt der Gegenseite eine Verluststellung.";
    lost_because = "It is lost: every move leaves the other side a won position." | "Das ist verloren: Jeder Zug hinterlässt der Gegenseite eine Gewinnstellung.";
    check_intro(count) = "Now for new positions: get {count} right in a row." | "Jetzt kommen neue Stellungen: Löse {count} in Folge.";

    backwards_title = "Work backwards" | "Vom Ende her";
    backwards_intro = "A number is won if one move reaches 0 or a lost number." | "Eine Zahl ist gewonnen, wenn ein Zug zur 0 oder zu einer Verlustzahl führt.";
    backwards_moral =
        "4, 8, 12, 16 and so on are lost. From any other number, one move reaches one of them, or 0."
        | "4, 8, 12, 16 und so weiter sind verloren. Von jeder anderen Zahl führt ein Zug zu einer davon oder zur 0.";
    fours_title = "Multiples of 4" | "Vielfache von 4";
    fours_intro =
        "Whoever faces a multiple of 4 loses. So leave such a multiple."
        | "Wer vor einem Vielfachen von 4 steht, verliert. Lass also ein solches Vielfaches übrig.";
    fours_moral =
        "Take the remainder after dividing by 4. From then on answer 1 with 3, 2 with 2 and 3 with 1."
        | "Nimm den Rest beim Teilen durch 4. Danach antwortest du auf 1 mit 3, auf 2 mit 2 und auf 3 mit 1.";
    limits_title = "Any limit" | "Jedes Limit";
    limits_intro = "Mind the limit. Which number can you always top a move up to?" | "Achte auf das Limit. Auf welche Zahl kannst du jeden Zug ergänzen?";
    limits_moral = "The number that matters is the limit plus 1. Leave a multiple of it." | "Entscheidend ist das Limit plus 1. Lass ein Vielfaches davon übrig.";
    misere_intro = "Now the last stone loses, so you want to leave exactly one." | "Jetzt verliert der letzte Stein. Du willst also genau einen übrig lassen.";
    misere_moral = "In misère everything moves up by one: leave 1, 5, 9, 13, 17 or 21." | "Bei Misère rückt alles um eins weiter: Lass 1, 5, 9, 13, 17 oder 21 übrig.";
    counting_intro = "Each number said is a stone taken. How many are left to the target?" | "Jede gesagte Zahl ist ein genommener Stein. Wie viele fehlen bis zum Ziel?";
    counting_moral =
        "Count down from the target in fours, and stop on those numbers. For 21 they are 17, 13, 9, 5 and 1."
        | "Zähl vom Ziel in Viererschritten zurück und hör bei diesen Zahlen auf. Bei 21 sind das 17, 13, 9, 5 und 1.";
    mirror_title = "Two equal heaps" | "Zwei gleiche Haufen";
    mirror_intro = "There is no limit now. What if one side simply copies the other?" | "Jetzt gibt es kein Limit. Was, wenn eine Seite der anderen alles nachmacht?";
    mirror_moral = "Make the two heaps equal, and then copy every move on the other heap." | "Mach beide Haufen gleich groß und wiederhole dann jeden Zug am anderen Haufen.";
    columns_title = "The columns" | "Die Spalten";
    columns_intro =
        "Split each heap into fours, twos and ones. If every column is even, your position is lost."
        | "Zerleg jeden Haufen in Vierer, Zweier und Einer. Sind alle Spalten gerade, stehst du auf Verlust.";
    columns_moral =
        "Find the largest odd column, take a heap with a mark in it, and shrink that heap until every column is even. That is all of Nim."
        | "Such die größte ungerade Spalte, wähl einen Haufen mit einem Punkt darin und verkleinere ihn, bis alle Spalten gerade sind. Mehr ist Nim nicht.";

    sprint = "Sprint" | "Sprint";
    sprint_caption = "As many winning moves as you can find in 60 seconds" | "So viele Gewinnzüge wie möglich in 60 Sekunden";
    sprint_rules = "Find as many winning moves as you can in 60 seconds. A wrong move costs 3 seconds." | "Finde in 60 Sekunden so viele Gewinnzüge wie möglich. Ein falscher Zug kostet 3 Sekunden.";
    sprint_score(count) = "{count} winning {count|move|moves}" | "{count} {count|Gewinnzug|Gewinnzüge}";
    best_in(mode) = "best in {mode}" | "Rekord {mode}";
    start = "Start" | "Start";

    computer_guesses = "I guess your secret" | "Ich rate deine Zahl";
    computer_guesses_caption = "You think of the secret, and the computer plays optimally" | "Du denkst dir die Zahl aus, der Computer spielt optimal";
    think_of_a_secret(count) = "Think of {count} different digits, and give me the clues." | "Denk dir {count} verschiedene Ziffern aus und gib mir die Hinweise.";
    is_it(guess) = "Is it {guess}?" | "Ist es {guess}?";
    which_clue = "Which clue does my guess get?" | "Welchen Hinweis bekommt mein Versuch?";
    change = "Change" | "Ändern";
    change_clue(number) = "Change the clue for guess {number}" | "Ändern: Hinweis zu Versuch {number}";
    clues_conflict =
        "These clues conflict: no secret fits them all. Change one, or tell me the secret and I will show which is wrong."
        | "Die Hinweise widersprechen sich: Keine Zahl passt zu allen. Ändere einen, oder verrate mir die Zahl, dann zeige ich dir den Fehler.";
    tell_the_secret = "Your secret" | "Deine Geheimzahl";
    clue_should_be(clue) = "This should be “{clue}”." | "Richtig wäre „{clue}“.";
    computer_found_it(count) = "Found in {count} {count|guess|guesses}!" | "Gefunden mit {count} {count|Versuch|Versuchen}!";
}

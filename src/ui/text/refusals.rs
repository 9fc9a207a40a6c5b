//! Texts that say why a link, a move, a guess or a file is refused.

texts! {
    bad_link = "This link doesn’t work" | "Fehlerhafter Link";
    bad_parameter(name, value, reason) =
        "The link’s “{name}” cannot be “{value}”. {reason}" | "„{name}“ darf im Link nicht „{value}“ sein. {reason}";
    accepts(values) = "It accepts: {values}." | "Möglich sind: {values}.";

    not_heaps = "Heaps are whole numbers with commas between them, such as 3,5,7." | "Haufen sind ganze Zahlen mit Kommas dazwischen, etwa 3,5,7.";
    no_stones = "A game needs at least one stone." | "Ein Spiel braucht mindestens einen Stein.";
    too_many_heaps = "There can be at most 100 heaps." | "Mehr als 100 Haufen sind nicht möglich.";
    heap_too_large = "A heap holds at most 10,000 stones." | "Ein Haufen fasst höchstens 10.000 Steine.";
    not_a_limit = "The limit is a whole number from 1 to 10,000, or left out." | "Das Limit ist eine ganze Zahl von 1 bis 10.000 oder bleibt leer.";
    counting_needs_one_heap =
        "Counting works with one heap only. For several, use “stones”, “matches” or “coins”."
        | "Gezählt wird nur mit einem Haufen. Für mehrere gibt es „stones“, „matches“ und „coins“.";
    not_moves = "Each move is heap-count, with heaps numbered from 1, such as 3-2,2-1." | "Jeder Zug lautet Haufen-Anzahl, mit Haufen ab 1 gezählt, etwa 3-2,2-1.";
    moves_need_fixed_start =
        "This mode draws its start anew each time, so moves need “heaps” and “max” too."
        | "Dieser Modus lost den Start jedes Mal neu aus. Züge brauchen darum auch „heaps“ und „max“.";
    bad_move(number, reason) = "Move {number}: {reason}" | "Zug {number}: {reason}";
    already_over = "The game is already over." | "Das Spiel ist schon vorbei.";
    no_such_heap = "There is no such heap." | "Diesen Haufen gibt es nicht.";
    heap_is_empty = "That heap is empty." | "Dieser Haufen ist leer.";
    take_at_least_one = "A move takes at least 1." | "Ein Zug nimmt mindestens 1.";
    take_at_most(most) = "You can take at most {most} here." | "Hier kannst du höchstens {most} nehmen.";
    too_many_moves = "A game has at most 10,000 moves." | "Ein Spiel hat höchstens 10.000 Züge.";

    not_a_code = "It takes 3 or 4 different digits, such as 072." | "Es müssen 3 oder 4 verschiedene Ziffern sein, etwa 072.";
    needs_digits(count) = "It takes {count} different digits." | "Es müssen {count} verschiedene Ziffern sein.";
    only_digits(count) = "There is room for {count} digits only." | "Es ist nur Platz für {count} Ziffern.";
    repeated_digit(digit) = "The {digit} is repeated: all digits must differ." | "Die {digit} ist doppelt: Jede Ziffer nur einmal.";
    not_a_digit(character) = "“{character}” is not a digit." | "„{character}“ ist keine Ziffer.";
    bad_guess(number, reason) = "Guess {number}: {reason}" | "Versuch {number}: {reason}";
    already_tried(number) = "That was already guess {number}." | "Das war schon Versuch {number}.";
    too_many_guesses = "A round has at most 1,000 guesses." | "Eine Runde hat höchstens 1.000 Versuche.";

    export_failed = "This browser did not allow the download." | "Dieser Browser hat den Download nicht erlaubt.";
    import_refused(reason) = "{reason} Nothing was changed." | "{reason} Es wurde nichts geändert.";
    import_unreadable = "The file could not be read." | "Die Datei ließ sich nicht lesen.";
    import_too_large = "The file is over the 5 MB limit." | "Die Datei ist größer als die erlaubten 5 MB.";
    import_empty = "The file is empty." | "Die Datei ist leer.";
    import_not_json(line) =
        "This is not a Knobel export, or it is cut short: it is not valid JSON at line {line}."
        | "Das ist kein Knobel-Export, oder er ist unvollständig: In Zeile {line} steht kein gültiges JSON.";
    import_not_an_export =
        "This file is not a Knobel export: its “app”, “v” or “records” is missing or changed."
        | "Diese Datei ist kein Knobel-Export: „app“, „v“ oder „records“ fehlt oder wurde verändert.";
    import_newer = "This export is from a newer Knobel. Reload to update, then try again." | "Dieser Export stammt aus einem neueren Knobel. Lade die Seite neu und versuch es dann noch einmal.";
    import_damaged(key) = "The file’s record “{key}” is damaged." | "Der Eintrag „{key}“ in der Datei ist beschädigt.";
    import_no_room = "The browser’s storage has no room for this file." | "Im Speicher des Browsers ist kein Platz für diese Datei.";

    not_between(least, most) = "It takes a whole number from {least} to {most}." | "Es muss eine ganze Zahl von {least} bis {most} sein.";
    not_a_colour = "It takes 3 or 6 hexadecimal digits, such as 1a5fb4." | "Es müssen 3 oder 6 Hexadezimalziffern sein, etwa 1a5fb4.";
    not_a_date = "It takes a date, such as 2026-03-29." | "Es muss ein Datum sein, etwa 2026-03-29.";
    not_a_challenge = "It looks cut short or mistyped. Ask for the link again." | "Das sieht abgeschnitten oder vertippt aus. Lass dir den Link noch einmal schicken.";
    no_winning_move = "This position has no winning move." | "In dieser Stellung gibt es keinen Gewinnzug.";
    guesses_need_secret = "When the computer guesses, opening guesses need a “secret” too." | "Wenn der Computer rät, brauchen erste Versuche auch „secret“.";
}

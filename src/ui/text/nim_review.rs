//! Texts that explain a game of Nim.

texts! {
    replay = "Replay" | "Nachspielen";
    move_of(number, total) = "Move {number} of {total}" | "Zug {number} von {total}";
    move_number(number) = "Move {number}" | "Zug {number}";
    the_end = "End" | "Ende";
    previous_move = "Previous move" | "Voriger Zug";
    next_move = "Next move" | "Nächster Zug";
    who_was_winning = "Who was winning" | "Wer auf Gewinn stand";
    graph_summary(name, changes) =
        "Winning at the start: {name}. The lead changed {changes} {changes|time|times}."
        | "Am Anfang auf Gewinn: {name}. Die Führung wechselte {changes}-mal.";

    here_it_tipped = "Here it tipped" | "Hier ist es gekippt";
    tipped_earlier = "It tipped earlier too" | "Schon vorher gekippt";
    never_tipped = "It never tipped" | "Es ist nie gekippt";
    you_never_let_go = "You were winning from the start and never let go." | "Du standest von Anfang an auf Gewinn und hast ihn nie hergegeben.";
    they_never_let_go(name) =
        "{name} was winning from the start and made no mistake."
        | "{name} stand von Anfang an auf Gewinn und hat keinen Fehler gemacht.";
    start_was_won = "The start is won for whoever moves first." | "Wer hier anfängt, steht auf Gewinn.";
    start_was_lost =
        "The start is lost for whoever moves first: no move would have helped."
        | "Wer hier anfängt, steht auf Verlust: Kein Zug hätte geholfen.";
    you_were_winning(position) = "You were winning at {position}." | "Bei {position} standest du auf Gewinn.";
    they_were_winning(name, position) = "{name} was winning at {position}." | "{name} stand bei {position} auf Gewinn.";
    would_have_won = "What would have won" | "Das hätte gewonnen";
    leaving(position) = "leaving {position}" | "übrig: {position}";

    aim_multiple(period) =
        "The way to win is to leave a multiple of {period}: whatever the other side takes, you can top it up to {period}."
        | "Es gewinnt, wer ein Vielfaches von {period} übrig lässt: Was die Gegenseite auch nimmt, lässt sich auf {period} ergänzen.";
    aim_multiple_plus_one(period) =
        "In misère the way to win is to leave one more than a multiple of {period}, and then to top each move up to {period}. The last one falls to the other side."
        | "Bei Misère gewinnt, wer eins mehr als ein Vielfaches von {period} übrig lässt und dann jeden Zug auf {period} ergänzt. Der Rest von 1 bleibt der Gegenseite.";
    aim_count(numbers, period) =
        "The way to win is to stop on {numbers}. These are {period} apart, so from one you can always reach the next."
        | "Es gewinnt, wer bei {numbers} aufhört. Diese Zahlen liegen {period} auseinander, von einer erreichst du also immer die nächste.";
    aim_all = "All that is left can go in one move, and that wins." | "Der ganze Rest passt in einen Zug, und der gewinnt.";
    aim_all_but_one = "In misère, leave exactly one for the other side." | "Bei Misère lässt du der Gegenseite genau eins übrig.";
    aim_even_columns =
        "The way to win is to leave every column even: any reply makes one odd, and you can even them out again."
        | "Es gewinnt, wer jede Spalte gerade hinterlässt: Jede Antwort macht eine ungerade, und das lässt sich wieder ausgleichen.";
    aim_odd_ones =
        "This is misère’s exception: once only ones are left, leave an odd number of them, so that the last falls to the other side."
        | "Das ist die Misère-Ausnahme: Bleiben nur noch Einer, lass eine ungerade Anzahl übrig, dann trifft der letzte die Gegenseite.";
    aim_odd_remainders =
        "This is misère’s exception: once no remainder is above 1, leave an odd number of heaps with a remainder of 1."
        | "Das ist die Misère-Ausnahme: Ist kein Rest mehr größer als 1, lass eine ungerade Anzahl Haufen mit Rest 1 übrig.";
    until_misere_ending =
        "In misère that holds until nothing above 1 would be left. Then leave an odd number of ones."
        | "Bei Misère gilt das, bis nichts über 1 mehr übrig bliebe. Dann lass eine ungerade Anzahl Einer übrig.";
    left_more_than_ones = "The move left more than just ones, and so passed that choice on." | "Nach dem Zug blieben nicht nur Einer. Diese Wahl hatte dann die Gegenseite.";
    left_even_remainders(count) =
        "The move left no remainder above 1, and an even number of remainders of 1 ({count}):"
        | "Nach dem Zug war kein Rest größer als 1, und die Anzahl der Haufen mit Rest 1 war gerade ({count}):";
    division(heap, period, remainder) =
        "{heap} divided by {period} leaves a remainder of {remainder}." | "{heap} geteilt durch {period} lässt den Rest {remainder}.";
    left_odd_columns(count) = "The move left {count} {count|column|columns} odd:" | "Nach dem Zug {count|war|waren} {count} {count|Spalte|Spalten} ungerade:";
    left_even_ones(count) = "The move left nothing but an even number of ones ({count}):" | "Nach dem Zug blieb nur eine gerade Anzahl Einer ({count}):";
    only_remainders(period) =
        "With this limit, only each heap’s remainder after dividing by {period} counts."
        | "Bei diesem Limit zählt von jedem Haufen nur der Rest beim Teilen durch {period}.";

    heap = "Heap" | "Haufen";
    ones = "Ones" | "Einer";
    twos = "Twos" | "Zweier";
    fours = "Fours" | "Vierer";
    eights = "Eights" | "Achter";
    larger_column(value) = "{value}s" | "{value}er";
    column_count = "Count" | "Anzahl";
    even = "even" | "gerade";
    odd = "odd" | "ungerade";
}

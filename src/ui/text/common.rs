//! Texts for the start screen, the settings and everything that both games share.

texts! {
    app_name = "Knobel" | "Knobel";
    home_title = "Knobel · Nim and Bulls and Cows" | "Knobel · Nim und Zahlenraten";
    page_title(title) = "{title} · Knobel" | "{title} · Knobel";
    to_start = "To the start screen" | "Zur Startseite";
    rules = "Rules" | "Regeln";
    close = "Close" | "Schließen";
    resume = "Continue" | "Weiterspielen";
    practice = "Practice" | "Übung";
    not_counted = "This does not count for your stats." | "Das zählt nicht für deine Statistik.";

    decimal_sign = "." | ",";
    seconds(time) = "{time}\u{a0}s" | "{time}\u{a0}s";
    minutes(time) = "{time}\u{a0}min" | "{time}\u{a0}min";

    stats = "Stats" | "Statistik";
    export_or_import = "Export or import your results" | "Ergebnisse exportieren oder importieren";

    settings = "Settings" | "Einstellungen";
    display = "Display" | "Darstellung";
    language = "Language" | "Sprache";
    german = "Deutsch" | "Deutsch";
    english = "English" | "English";
    theme = "Colours" | "Farben";
    theme_system = "Automatic" | "Automatisch";
    theme_light = "Light" | "Hell";
    theme_dark = "Dark" | "Dunkel";

    your_data = "Your data" | "Deine Daten";
    your_data_stays =
        "Results, settings and unfinished rounds stay in this browser. An export keeps them safe and takes them to another device. An import adds what is missing and counts nothing twice."
        | "Ergebnisse, Einstellungen und offene Runden bleiben in diesem Browser. Ein Export sichert sie und bringt sie auf ein anderes Gerät. Ein Import ergänzt, was fehlt, und zählt nichts doppelt.";
    export = "Export" | "Exportieren";
    import = "Import" | "Importieren";
    imported(added, known) =
        "Imported: {added} new {added|result|results}, {known} already here."
        | "Importiert: {added} {added|neues Ergebnis|neue Ergebnisse}, {known} schon vorhanden.";

    import_kept_key =
        "This device has played online already, so it keeps its own key and name."
        | "Dieses Gerät hat schon online gespielt und behält darum seinen eigenen Schlüssel und Namen.";

    storage_blocked =
        "Nothing is being saved: this browser blocks storage. You can still play."
        | "Es wird nichts gespeichert: Dieser Browser sperrt den Speicher. Spielen kannst du trotzdem.";
    storage_full =
        "Nothing is being saved: the browser’s storage is full. You can still play, and export."
        | "Es wird nichts gespeichert: Der Speicher des Browsers ist voll. Spielen und exportieren kannst du trotzdem.";
    storage_newer =
        "Some saved data is from a newer Knobel and is left untouched. Reload to update."
        | "Manche Daten stammen aus einem neueren Knobel und bleiben unangetastet. Lade die Seite neu, um zu aktualisieren.";
    storage_damaged =
        "A damaged record was set aside. Everything else is safe."
        | "Ein beschädigter Eintrag wurde beiseitegelegt. Alles andere ist noch da.";

    loading = "Loading…" | "Wird geladen …";
    could_not_load = "This part could not be loaded. Check your connection." | "Dieser Teil ließ sich nicht laden. Prüfe deine Verbindung.";
    load_again = "Try again" | "Erneut versuchen";
    reload =  "Reload" | "Neu laden";

    update_ready = "A new version is ready." | "Eine neue Version ist bereit.";
    update = "Update" | "Aktualisieren";
    install = "Install the app" | "App installieren";
    install_on_ios = "To install Knobel, tap Share and then “Add to Home Screen”." | "Zum Installieren tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“.";
}

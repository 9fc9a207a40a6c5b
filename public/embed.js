// Defines <knobel-game>, a live board for any page.

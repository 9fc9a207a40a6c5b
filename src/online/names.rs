//! A name for each key, from words that German and English spell alike.

use super::hash::{Key, tagged};

#[rustfmt::skip]
const THEMES: [&str; 32] = [
    "Banjo", "Bingo", "Cello", "Chili", "Comic", "Curry", "Disco", "Domino", "Indigo", "Jazz",
    "Karate", "Laser", "Mango", "Neon", "Origami", "Papaya", "Pasta", "Piano", "Pixel", "Pizza",
    "Polar", "Polka", "Puzzle", "Radar", "Retro", "Safari", "Salsa", "Samba", "Solar", "Tango",
    "Turbo", "Yoga",
];

#[rustfmt::skip]
const ANIMALS: [&str; 32] = [
    "Alligator", "Bison", "Chinchilla", "Dingo", "Emu", "Flamingo", "Gazelle", "Gecko", "Giraffe",
    "Gnu", "Hamster", "Ibis", "Impala", "Jaguar", "Kiwi", "Koala", "Lemur", "Leopard", "Manta",
    "Mustang", "Okapi", "Orca", "Panda", "Piranha", "Pony", "Puma", "Python", "Tapir", "Tiger",
    "Wombat", "Yak", "Zebra",
];

/// Such as "Tango Panda 427". Names are for recognising an opponent, and are not unique.
pub fn name(key: &Key) -> String {
    let [theme, animal, high, low, ..] = tagged("name", &[&key.0]).0;
    let theme = THEMES[usize::from(theme) % THEMES.len()];
    let animal = ANIMALS[usize::from(animal) % ANIMALS.len()];
    format!("{theme} {animal} {}", 100 + u16::from_be_bytes([high, low]) % 900)
}

//! What words mean, as the files in `words/` list it.

use std::{collections::BTreeMap, ops::Bound, sync::LazyLock};

const FILES: [&str; 8] = [
    include_str!("words/common.txt"),
    include_str!("words/en.txt"),
    include_str!("words/de.txt"),
    include_str!("words/es.txt"),
    include_str!("words/ru.txt"),
    include_str!("words/ja.txt"),
    include_str!("words/ko.txt"),
    include_str!("words/zh.txt"),
];
pub const LANGUAGES: usize = FILES.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bull,
    Cow,
}

/// What a piece of text means. The files in `words/` have the examples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// One digit, written as a digit.
    Numeral(u8),
    /// Several digits in a row.
    Number,
    Count(u8),
    /// One, unless it is the article of a place.
    Article,
    /// None, in a language where the verb is negated as well.
    Neither,
    /// "There is not": none if nothing was counted, and otherwise a negation.
    Lacking,
    All,
    Another,
    Rest,
    Of,
    /// "Of them".
    Part,

    Term(Kind),
    /// A letter for bulls or cows, with the kind that it usually stands for.
    Letter(char, Option<Kind>),
    /// A sign or word that is written once for each bull or cow.
    Peg(char, Kind),
    /// What a letter stands for in a text that has this word.
    Implies(char, Kind),
    Out,
    Miss,
    Won,
    /// Marks a word for "right" that, with nothing beside it, says that the guess has won.
    Whole,

    Digit,
    Right,
    Wrong,
    /// Right, but never said of a place.
    Present,
    Place,
    /// A verb that stands for the place, as in "sits correctly".
    Stands,
    At,
    Own,
    Not,
    /// A negation that follows what it negates.
    NotAfter,
    Also,
    And,
    But,

    Comma,
    Stop,
    Ask,
    Dash,
    Plus,
    Mark,
    Filler,
    /// A numeral after it names a digit and counts nothing.
    The,
    /// A numeral before it names a digit and counts nothing.
    Is,
    /// East Asian languages put it after a count.
    Counter,
    /// A word that may have a list number beside it.
    Label,
    Secret,
    /// The number beside this word counts the tries that are left.
    TriesLeft,
    /// A word whose number is no guess.
    Title,
    /// A word of instructions and questions to the reader.
    Prompt,
    /// A word that leaves a count open, such as "or".
    Doubt,
    /// A word of arithmetic, such as "sum" or "odd".
    Property,
    Unknown,
}

impl Word {
    /// `initial` is the first letter of the phrase that has this meaning.
    fn named(name: &str, initial: char) -> Option<Self> {
        Some(match name {
            "article" => Self::Article,
            "neither" => Self::Neither,
            "lacking" => Self::Lacking,
            "all" => Self::All,
            "another" => Self::Another,
            "rest" => Self::Rest,
            "of" => Self::Of,
            "part" => Self::Part,
            "bull" => Self::Term(Kind::Bull),
            "cow" => Self::Term(Kind::Cow),
            "letter" => Self::Letter(initial, None),
            "letter-bull" => Self::Letter(initial, Some(Kind::Bull)),
            "letter-cow" => Self::Letter(initial, Some(Kind::Cow)),
            "peg-bull" => Self::Peg(initial, Kind::Bull),
            "peg-cow" => Self::Peg(initial, Kind::Cow),
            "out" => Self::Out,
            "miss" => Self::Miss,
            "won" => Self::Won,
            "whole" => Self::Whole,
            "digit" => Self::Digit,
            "right" => Self::Right,
            "wrong" => Self::Wrong,
            "present" => Self::Present,
            "place" => Self::Place,
            "stands" => Self::Stands,
            "at" => Self::At,
            "own" => Self::Own,
            "not" => Self::Not,
            "not-after" => Self::NotAfter,
            "also" => Self::Also,
            "and" => Self::And,
            "but" => Self::But,
            "comma" => Self::Comma,
            "stop" => Self::Stop,
            "ask" => Self::Ask,
            "dash" => Self::Dash,
            "plus" => Self::Plus,
            "mark" => Self::Mark,
            "filler" => Self::Filler,
            "the" => Self::The,
            "is" => Self::Is,
            "counter" => Self::Counter,
            "label" => Self::Label,
            "secret" => Self::Secret,
            "tries-left" => Self::TriesLeft,
            "title" => Self::Title,
            "prompt" => Self::Prompt,
            "doubt" => Self::Doubt,
            "property" => Self::Property,
            _ => match name.split_once('=') {
                Some((letter, "bull")) => Self::Implies(letter.parse().ok()?, Kind::Bull),
                Some((letter, "cow")) => Self::Implies(letter.parse().ok()?, Kind::Cow),
                _ => Self::Count(name.parse().ok()?),
            },
        })
    }

    pub fn is_punctuation(self) -> bool {
        matches!(self, Self::Comma | Self::Stop | Self::Dash | Self::Mark)
    }

    /// Whether a clue says the same without it.
    pub fn is_idle(self) -> bool {
        use Word::*;
        self.is_punctuation()
            || matches!(self, Filler | The | Is | Counter | Whole | Label | Secret | Implies(..))
    }

    pub fn is_amount(self) -> bool {
        use Word::*;
        matches!(self, Numeral(_) | Count(_) | Article | Neither | Lacking | All | Another)
    }

    pub fn is_term(self) -> bool {
        matches!(self, Self::Term(_) | Self::Letter(..) | Self::Peg(..))
    }

    /// Whether it says that something is right or wrong.
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Right | Self::Wrong | Self::Present)
    }

    pub fn is_place(self) -> bool {
        matches!(self, Self::Place | Self::Stands)
    }

    pub fn is_negation(self) -> bool {
        matches!(self, Self::Not | Self::NotAfter | Self::Lacking)
    }
}

/// What a phrase means in one language.
pub struct Sense {
    pub language: usize,
    pub words: Vec<Word>,
}

static PHRASES: LazyLock<BTreeMap<String, Vec<Sense>>> = LazyLock::new(|| {
    let mut phrases = BTreeMap::<_, Vec<_>>::new();
    // The files separate their phrases with commas, so they cannot list the comma itself.
    phrases.insert(",".to_owned(), vec![Sense { language: 0, words: vec![Word::Comma] }]);
    for (language, file) in FILES.iter().enumerate() {
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        for (meaning, list) in lines.filter_map(|line| line.split_once(": ")) {
            for phrase in list.split(", ") {
                let phrase: String = phrase.chars().map(fold).collect();
                let initial = phrase.chars().next().unwrap_or_default();
                let word = |name| Word::named(name, initial).expect("a meaning in `words/`");
                let words = meaning.split(' ').map(word).collect();
                phrases.entry(phrase).or_default().push(Sense { language, words });
            }
        }
    }
    phrases
});

/// Removes case, and the accents that people often leave out.
fn fold(letter: char) -> char {
    match letter.to_lowercase().next().unwrap_or(letter) {
        'á' | 'ä' => 'a',
        'é' => 'e',
        'í' => 'i',
        'ó' | 'ö' => 'o',
        'ú' | 'ü' => 'u',
        'ё' => 'е',
        '’' => '\'',
        other => other,
    }
}

/// Whether the letter belongs to a script that separates words with spaces, unlike the East Asian
/// scripts.
pub fn is_spelled(letter: char) -> bool {
    letter.is_alphabetic() && letter < '\u{1100}'
}

/// The length in bytes and the senses of the longest phrase that `text` starts with.
pub fn longest_phrase(text: &str) -> Option<(usize, &'static [Sense])> {
    let (mut key, mut found) = (String::new(), None);
    for (start, letter) in text.char_indices() {
        key.push(fold(letter));
        let from_key = (Bound::Included(key.as_str()), Bound::Unbounded);
        if !PHRASES.range::<str, _>(from_key).next().is_some_and(|(next, _)| next.starts_with(&key))
        {
            break;
        }
        let end = start + letter.len_utf8();
        let rest = &text[end..];
        let ending = || rest.find(|next| !is_spelled(next)).unwrap_or(rest.len());
        let splits_word = is_spelled(letter) && rest.starts_with(is_spelled);
        if let Some(senses) = PHRASES.get(&key).filter(|_| !splits_word) {
            found = Some((end, &senses[..]));
        } else if let Some(senses) = PHRASES.get(&format!("{key}*")) {
            found = Some((end + ending(), &senses[..]));
        }
    }
    found
}

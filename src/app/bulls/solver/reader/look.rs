//! What a stretch of text looks like, before its grammar is read: a clue, a label or prose.

use super::{
    grammar::numerals,
    lexer::{Token, words},
    vocabulary::Word::{self, *},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// A heading, a prompt or a story.
    Prose,
    /// The text counts something as right or wrong, but among many words that no clue uses.
    Remark,
    Clue,
}

pub fn has(tokens: &[Token], is_it: impl Fn(Word) -> bool) -> bool {
    words(tokens).any(is_it)
}

/// Whether the word can be part of what a clue says.
pub fn is_telling(word: Word) -> bool {
    word.is_amount()
        || word.is_term()
        || word.is_verdict()
        || word.is_place()
        || word.is_negation()
        || matches!(word, Number | Out | Miss | Won | Doubt)
}

pub fn unknown_words(tokens: &[Token]) -> usize {
    words(tokens).filter(|word| matches!(word, Unknown | Doubt | Title | Property)).count()
}

/// The words that are neither punctuation nor filler.
pub fn content(tokens: &[Token]) -> Vec<Word> {
    words(tokens).filter(|word| !word.is_idle()).collect()
}

/// Whether the text has a count beside a term, a peg, or a word for a miss.
pub fn has_terms(tokens: &[Token]) -> bool {
    let is_pair = |pair: &[Word]| {
        let is_count = |word| matches!(word, Numeral(_) | Count(_) | Neither | Lacking);
        is_count(pair[0]) && pair[1].is_term() || pair[0].is_term() && is_count(pair[1])
    };
    content(tokens).windows(2).any(is_pair) || has(tokens, |word| matches!(word, Peg(..) | Miss))
}

pub fn look(tokens: &[Token]) -> Look {
    let content = content(tokens);
    let is_spoken_to_reader = has(tokens, |word| matches!(word, Prompt | Ask));
    let judges = has(tokens, |word| word.is_verdict() || word.is_place() || word.is_term());
    let counts = has(tokens, Word::is_amount);
    let is_short_form = numerals(&content).is_some()
        || matches!(content[..], [Out | Won | Right | Neither | Lacking | Count(0) | Numeral(_)])
        || matches!(
            content[..],
            [Numeral(_), Out] | [Numeral(_), Numeral(_), Numeral(_)] | [Plus, Numeral(_), ..]
        );
    let has_broken_guess = matches!(content[..], [Number, Numeral(_), ..] | [Number, Count(_), ..]);
    if is_short_form || has_broken_guess {
        Look::Clue
    } else if !(has_terms(tokens) || judges && counts && !has(tokens, |word| word == Prompt)) {
        Look::Prose
    } else if is_spoken_to_reader || unknown_words(tokens) > 1 {
        Look::Remark
    } else {
        Look::Clue
    }
}

/// Whether the text seems to state a condition on the secret, such as "there is no 7", which no
/// guess and clue can express.
pub fn is_condition(tokens: &[Token]) -> bool {
    let mut numerals = (0..tokens.len()).filter(|&at| matches!(tokens[at].word, Numeral(_)));
    let names_digit = numerals.any(|at| {
        let after = words(&tokens[at + 1..]).find(|word| !matches!(word, Dash | Unknown | Rest));
        let is_in_range = at > 0 && tokens[at - 1].word == Dash;
        !is_in_range && !matches!(after, Some(Digit | Counter | Label | TriesLeft | Numeral(_)))
    });
    let denies = has(tokens, |word| word.is_negation() || matches!(word, Count(0) | Neither));
    let speaks_of_secret = has(tokens, |word| matches!(word, Digit | Secret | Present));
    let is_about_play = has_terms(tokens) || has(tokens, |word| matches!(word, Ask | Won));
    let has_property = has(tokens, |word| word == Property);
    !is_about_play
        && (names_digit && (denies || speaks_of_secret) || has_property && speaks_of_secret)
}

/// Whether the text explains a term, as in "Pico: a right digit in the wrong place".
pub fn is_legend(tokens: &[Token]) -> bool {
    let starts_with_term = matches!(content(tokens)[..],
        [Numeral(1) | Article, term, ..] | [term, ..] if term.is_term() || term == Miss);
    starts_with_term && has(tokens, |word| word.is_verdict() || word.is_place())
}

/// Strips a leading "3)", "c)", "Hint 3:" or "3回目".
pub fn without_list_number<'a>(text: &str, tokens: &'a [Token]) -> &'a [Token] {
    let start = tokens.first().map_or(text.len(), |first| first.span.start);
    if let [letter, b')', ..] = text.as_bytes()[start..]
        && letter.is_ascii_alphabetic()
    {
        return &tokens[tokens.partition_point(|token| token.span.start <= start + 1)..];
    }
    let is_number = |word| matches!(word, Numeral(_) | Number | Count(1..));
    let Some(at) = tokens.iter().position(|token| !token.word.is_idle()) else { return tokens };
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let sign = after.first().map(|token| (token.word, &text[token.span.clone()]));
    let is_labelled = before.last().is_some_and(|token| token.word == Label);
    let is_first_numeral = matches!(content(after)[..], [Numeral(_)]);
    let is_list_number = match sign {
        None => is_labelled,
        Some((Label, _) | (_, ")" | "." | "、")) => !is_first_numeral,
        Some((word, _)) => is_labelled && word.is_punctuation() && !is_first_numeral,
    };
    if is_number(tokens[at].word) && is_list_number { after } else { tokens }
}

/// Strips the "[12:04] Ben:" before an answer in a chat or a log.
pub fn without_speaker<'a>(text: &str, tokens: &'a [Token]) -> &'a [Token] {
    let is_time = |token: &Token| matches!(token.word, Numeral(_) | Number | Mark | Dash);
    let start = tokens.iter().take_while(|token| is_time(token)).count();
    let colon = tokens[start..].iter().position(|token| &text[token.span.clone()] == ":");
    let Some((name @ [first, ..], said)) = colon.map(|colon| tokens[start..].split_at(colon))
    else {
        return tokens;
    };
    let has_no_count = matches!(content(&tokens[..start])[..], [] | [_, Number, ..]);
    let is_one_word = !text[first.span.start..said[0].span.start].trim_end().contains(' ');
    // A player may be called B, but the B of "B: 1, A: 2" is a term.
    let is_initial =
        matches!((first.word, &content(said)[..]), (Letter(..), [Numeral(_), Term(_), ..]));
    let is_name = unknown_words(name) > 0 && !has(name, |word| word == Doubt || word.is_term());
    if has_no_count && is_one_word && (is_name || is_initial) && has_terms(said) {
        said
    } else {
        tokens
    }
}

/// Strips a cheer such as "you won" after a clue's last term. `None` if there is no cheer, or if
/// those words could take the clue back.
pub fn without_cheers(tokens: &[Token]) -> Option<&[Token]> {
    let last = tokens.iter().rposition(|token| token.word.is_term())?;
    let is_own = |token: &&Token| matches!(token.word, Implies(..));
    let (clue, after) =
        tokens.split_at(last + 1 + tokens[last + 1..].iter().take_while(is_own).count());
    let takes_back = |word: Word| word.is_negation() || matches!(word, Wrong | But | Doubt | Ask);
    (has(after, |word| matches!(word, Won | Right)) && !has(after, takes_back)).then_some(clue)
}

/// Strips the words on a clue's line that cannot change its meaning.
pub fn without_asides(text: &str, tokens: &[Token]) -> Vec<Token> {
    let tokens = without_prompt(tokens);
    let is = |token: &Token, sign| &text[token.span.clone()] == sign;
    let explains = |part: &&[Token]| {
        is(&part[0], "(")
            && has(part, |word| word.is_place() || matches!(word, Digit | Term(_)))
            && has(part, |word| matches!(word, Unknown | Numeral(_) | Number))
            && !has(part, |word| matches!(word, Doubt | Ask))
            && (!has_terms(part) || has(part, |word| word == The))
    };
    let parts = tokens.chunk_by(|before, next| !is(before, ")") && !is(next, "("));
    let mut rest: Vec<_> = parts.filter(|part| !explains(part)).flatten().cloned().collect();
    if let Some(tries) = rest.iter().position(|token| token.word == TriesLeft) {
        let is_number = |&at: &usize| matches!(rest[at].word, Numeral(_) | Number);
        let number = (tries..rest.len()).find(is_number).or((0..tries).rfind(is_number));
        rest.truncate(
            number
                .filter(|_| content(&rest[tries..]).len() <= 2)
                .map_or(rest.len(), |at| at.min(tries)),
        );
    }
    // Once bulls and cows are both counted, such asides can only say which digits they are.
    let is_complete = matches!(content(&rest)[..], [a, b, c, d] | [a, b, And, c, d]
        if a.is_term() != b.is_term() && c.is_term() != d.is_term());
    if is_complete { rest } else { tokens.to_vec() }
}

/// Strips a last sentence such as "What is the code?".
fn without_prompt(tokens: &[Token]) -> &[Token] {
    let Some(prompt) = tokens.iter().position(|token| token.word == Prompt) else { return tokens };
    let stop = tokens[..prompt].iter().rposition(|token| token.word == Stop);
    let (clue, after) = tokens.split_at(stop.unwrap_or(0));
    let bears = has(after, |word| word.is_place() || word.is_negation() || word == Doubt);
    if look(clue) == Look::Clue && look(after) == Look::Prose && !bears { clue } else { tokens }
}

/// The word "won", if that is all that the line's first sentence says.
pub fn victory(tokens: &[Token]) -> Option<&Token> {
    let at = tokens.iter().position(|token| token.word == Won)?;
    let sentence = tokens[at..].iter().position(|token| token.word == Stop);
    let sentence = &tokens[..sentence.map_or(tokens.len(), |end| at + end)];
    let is_plain = content(sentence).iter().all(|word| matches!(word, Won | Right));
    (is_plain && !has_terms(tokens)).then(|| &tokens[at])
}

/// Whether the line `next` goes on with the clue `first`, and if so, whether that is certain.
pub fn continues(first: &[Token], next: &[Token]) -> Option<bool> {
    let (said, more) = (content(first), content(next));
    let counts = |words: &[Word]| words.iter().filter(|word| word.is_amount()).count();
    let is_begun = look(first) == Look::Clue || unknown_words(first) == 0 && counts(&said) > 0;
    if !is_begun || has(next, |word| matches!(word, Prompt | Won)) || more.first() == Some(&Number)
    {
        return None;
    }
    let judges = has(next, |word| word.is_verdict() || word.is_place());
    let is_joined = matches!(more.first(), Some(And | But | Doubt | Not | Part))
        || matches!(said.last(), Some(And | But | At | Own | Not | Part));
    let is_fragment = counts(&more) == 0
        && judges
        && unknown_words(next) <= 1
        && (has(next, Word::is_place) || !has_terms(first) && numerals(&said).is_none());
    // A log may give each count a line of its own: "Bulls: 1", "Cows: 2".
    let is_one_count = |words: &[Word]| {
        counts(words) == 1
            && (words.iter().any(|word| word.is_term()) || matches!(words, [.., Numeral(_)]))
    };
    let is_misspelt_count = is_one_count(&said)
        && matches!(
            (&said[..], &more[..]),
            ([Numeral(_), _], [Numeral(_), Unknown]) | ([_, Numeral(_)], [Unknown, Numeral(_)])
        );
    if is_fragment || is_misspelt_count || is_joined && has(next, is_telling) {
        Some(true)
    } else if is_condition(next) && !has(next, |word| word.is_place() || word == Wrong) {
        None
    } else if look(next) == Look::Clue && look(first) == Look::Clue && more != [Right] {
        let ends_open = first.last().is_some_and(|token| token.word == Comma);
        let is_lone_word = more.len() == 1 && !has_terms(next);
        let is_sure = ends_open && !is_lone_word || is_one_count(&said) && is_one_count(&more);
        (is_sure || !is_lone_word).then_some(is_sure)
    } else {
        None
    }
}

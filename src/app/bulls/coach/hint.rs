//! The next thing that a player could find out, told in three parts.

use super::reasons::{CaseTable, CasesLeft, Explanation, Spotlight, facts};
use crate::{
    app::{
        bulls::{round::notes::Notes, words},
        display::{Status, sentences},
        text as t,
    },
    engine::bulls::{
        Game,
        reasoning::{Cited, Claim, Clues, Digits, Facts, Knowledge, MAX_CLUES},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where to look, what follows, and why. If nothing follows, a single part says so.
    parts: Vec<Status>,
    part: usize,
    lit: Spotlight,
    table: Option<CaseTable>,
    /// Set if the table is of the secrets that are left, so that its coarse cases can open.
    pub cases: Option<CasesLeft>,
    change: Change,
    /// What the hint proves, in a form that is the same in every language.
    name: Option<String>,
}

/// What taking a hint does to the notes.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Change {
    None,
    Add(Knowledge),
    Remove(Claim, u8),
}

/// The clues of the round's first `turns` turns, capped at the number that the reasoning can
/// handle.
pub fn clues_of(game: &Game, turns: usize) -> Clues {
    let turns = &game.turns()[..turns.min(MAX_CLUES)];
    Clues::new(game.rules(), turns).expect("the round's own secret fits")
}

impl Hint {
    /// The first step that is not in the notes yet. After the last one, the cases that are left.
    pub fn new(clues: &Clues, notes: &Notes) -> Self {
        let noted = notes.facts(clues.rules());
        let is_wrong =
            |&(claim, digit): &(Claim, u8)| clues.truth()[claim.opposite()].contains(digit);
        let known = proven(noted, clues);
        if let Some((claim, digit)) = noted.iter().find(is_wrong) {
            return Self::wrong_note(clues, known, claim, digit);
        }
        let next = clues.steps().into_iter().find(|step| !known.news(step.facts).is_empty());
        let Some(step) = next else { return Self::after_the_steps(clues, &known) };
        let Explanation { lit, look, claim, why, table, facts_hook, .. } =
            Explanation::of(&step, clues.turns());
        let parts = vec![
            Status::new(String::new(), Some(look)),
            Status::new(claim.clone(), None),
            Status::new(claim, Some(why)),
        ];
        let change = Change::Add(known.with(step.facts));
        Self { parts, part: 0, lit, table, cases: None, change, name: Some(facts_hook) }
    }

    fn wrong_note(clues: &Clues, known: Knowledge, claim: Claim, digit: u8) -> Self {
        let proof = clues.proof(known, claim.opposite(), digit).unwrap_or_default();
        let told = Explanation::all(&proof, clues.turns());
        let note = t::wrong_note(facts::after_that(Facts::of(claim, Digits::one(digit))));
        let cases = CasesLeft::of(clues).filter(|_| told.is_empty());
        let (why, table) = match &told[..] {
            _ if known.digits(claim.opposite()).contains(digit) => (t::other_notes_say_so(), None),
            [] => (t::no_secret_has_it(), cases.as_ref().map(|cases| cases.table.clone())),
            [step] => (step.why.clone(), step.table.clone()),
            [first, step] if first.table.is_none() => {
                let told = [&first.claim, &first.why, &step.why];
                (sentences(told.map(|text| Some(text.clone()))), step.table.clone())
            }
            _ => (t::proof_is_long(), None),
        };
        let parts = vec![
            Status::new(String::new(), Some(t::a_note_is_wrong(words::symbol(digit)))),
            Status::new(note.clone(), None),
            Status::new(note, Some(why)),
        ];
        let clues = proof.iter().fold(Cited::NONE, |lit, step| lit.union(step.clues));
        Self {
            parts,
            part: 0,
            lit: Spotlight { clues, digits: Digits::one(digit) },
            table,
            cases,
            change: Change::Remove(claim, digit),
            name: Some(format!("note:{digit}")),
        }
    }

    fn after_the_steps(clues: &Clues, known: &Knowledge) -> Self {
        let cases = CasesLeft::of(clues).filter(|_| !clues.turns().is_empty());
        let told = |text| Status::new(String::new(), Some(text));
        let parts = match (clues.turns(), clues.fit(), &cases) {
            (_, _, Some(CasesLeft { table, .. })) => {
                vec![
                    told(t::look_at_cases(&table.question)),
                    Status::new(table.question.clone(), None),
                ]
            }
            ([], ..) => vec![told(t::hint_no_clue_yet())],
            _ if known.is_solved() => vec![told(t::hint_all_noted())],
            (_, &[secret], _) => vec![told(t::only_this_fits(words::code(secret)))],
            _ => vec![told(t::hint_nothing_follows())],
        };
        Self {
            parts,
            part: 0,
            lit: Spotlight::default(),
            name: cases.is_some().then(|| format!("cases:{}", clues.turns().len())),
            table: cases.as_ref().map(|cases| cases.table.clone()),
            cases,
            change: Change::None,
        }
    }

    /// Its digits are lit only once the hint has named them.
    pub fn lit(&self) -> Spotlight {
        if self.part == 0 { self.lit.clues.into() } else { self.lit }
    }

    /// It belongs to the last part.
    pub fn table(&self) -> Option<CaseTable> {
        self.table.clone().filter(|_| self.part + 1 == self.parts.len())
    }

    pub fn told(&self) -> Status {
        self.parts[self.part].clone()
    }

    /// A name that tells this hint from the round's others. `None` if it has nothing to teach.
    pub fn name(&self) -> Option<String> {
        self.name.clone()
    }

    pub fn place(&self) -> Option<String> {
        (self.parts.len() > 1).then(|| t::hint_stage(self.part + 1, self.parts.len()))
    }

    /// The label of the button that continues the hint.
    pub fn button_label(&self) -> String {
        match (self.part, &self.change) {
            (0, Change::None) if self.table.is_some() => t::show_the_cases(),
            (_, Change::None) => t::hint(),
            (0, _) => t::hint_what(),
            (1, _) => t::hint_why(),
            (_, Change::Remove(..)) => t::hint_erase_note(),
            _ => t::hint_note_it(),
        }
    }

    /// The same hint at its next part. `None` after the last part.
    pub fn next_part(&self) -> Option<Self> {
        let part = self.part + 1;
        (part < self.parts.len()).then(|| Self { part, ..self.clone() })
    }

    pub fn taken_into(&self, notes: Notes) -> Notes {
        match &self.change {
            Change::None => notes,
            Change::Add(known) => notes.with(known),
            &Change::Remove(claim, digit) => notes.without(claim, digit),
        }
    }
}

/// The notes that follow from the clues. The others are hunches, and no hint may build on them.
fn proven(noted: Facts, clues: &Clues) -> Knowledge {
    let known = Knowledge::of_rules(clues.rules()).with(noted - (noted - clues.truth()));
    // The notes have no mark for "this digit is here". That counts as noted once the rest of the
    // place's row and column is crossed out.
    let is_noted = |place: &Facts| {
        let beyond = known.with(*place).facts() - known.facts();
        beyond == *place
    };
    let places = (0..clues.rules().places())
        .map(|place| Facts::of(Claim::At(place), clues.truth()[Claim::At(place)]));
    places.filter(is_noted).fold(known, |known, place| known.with(place))
}

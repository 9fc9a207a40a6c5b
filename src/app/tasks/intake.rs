//! Taking result codes into a set's table, and saying what became of each.

use super::{
    code::{CodeFault, Found, ResultCode},
    entry::Entry,
    library::Library,
};
use crate::app::{display::sentences, refusals::quoted, store::Store, text as t};

/// Of one pasted text, in bytes. A year of a class's chat has less.
pub const MOST_PASTED: usize = 2_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// The nicknames that are new in the table.
    pub added: Vec<String>,
    /// Those who had got further since their code before.
    pub updated: Vec<String>,
    /// Codes that told nothing new.
    pub repeated: usize,
    /// Why each of the others was left out.
    pub refusals: Vec<String>,
    /// The other sets of this device that codes were for.
    pub other_sets: Vec<u32>,
    /// What was not taken, to be put right.
    pub left_over: String,
}

impl Intake {
    pub fn of_text(set: u32, text: &str, store: &mut Store) -> Self {
        let refused =
            |why| Self { refusals: vec![why], left_over: text.to_owned(), ..Self::default() };
        if text.len() > MOST_PASTED {
            return refused(t::pasted_too_much(MOST_PASTED / 1_000_000));
        }
        let (found, mut intake) = (ResultCode::find_all(text), Self::default());
        if found.is_empty() {
            return refused(t::no_code_found());
        }
        for Found { line, text, code } in found {
            let refusal = match code {
                Ok(code) if code.pupil.set == set => {
                    intake.take(code, store);
                    continue;
                }
                Ok(code) => match Library(store).find(code.pupil.set) {
                    Some(other) => {
                        intake.other_sets.retain(|&known| known != code.pupil.set);
                        intake.other_sets.push(code.pupil.set);
                        t::code_of_named_set(line, code.name, Library(store).label(&other))
                    }
                    None => t::code_of_other_set(line, code.name),
                },
                Err(fault) => t::in_line(line, explain(fault, &text)),
            };
            intake.refusals.push(refusal);
            intake.left_over.extend([&text, "\n"]);
        }
        intake
    }

    /// For a code that has come as a link. Gives the id of its set too.
    pub fn of_link(text: &str, store: &mut Store) -> Result<(u32, Self), String> {
        let found = ResultCode::find_all(text).into_iter().next();
        let code = found.map_or(Err(CodeFault::Damaged), |found| found.code);
        let code = code.map_err(|fault| explain(fault, text))?;
        let (set, mut intake) = (code.pupil.set, Self::default());
        intake.take(code, store);
        Ok((set, intake))
    }

    fn take(&mut self, code: ResultCode, store: &mut Store) {
        let earlier = Entry::read(code.pupil, store);
        let is_new = earlier.is_none();
        let entry = match earlier {
            Some(entry) if entry.code.effort() >= code.effort() => return self.repeated += 1,
            Some(entry) => Entry { code, ..entry },
            None => Entry::new(code, store),
        };
        entry.write(store);
        if !self.added.contains(&entry.name()) {
            if is_new { &mut self.added } else { &mut self.updated }.push(entry.name());
        }
        // A table keeps its set in the list. A ready one has another id in another language.
        let set = entry.code.pupil.set;
        let mut library = Library(store);
        if !library.has(set) {
            library.find(set).inspect(|found| library.keep(found));
        }
    }

    pub fn summary(&self) -> String {
        let named = |names: &[String], say: fn(String) -> String| {
            (!names.is_empty()).then(|| say(names.join(", ")))
        };
        sentences([
            named(&self.added, t::codes_added),
            named(&self.updated, t::codes_updated),
            (self.repeated > 0).then(|| t::codes_repeated(self.repeated)),
        ])
    }
}

fn explain(fault: CodeFault, text: &str) -> String {
    match fault {
        CodeFault::Damaged => t::code_damaged(quoted(text)),
        CodeFault::Newer => t::code_is_newer(quoted(text)),
    }
}

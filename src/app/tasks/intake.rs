//! Taking result codes into a set's table, and saying what became of each.

use super::{
    code::{CodeFault, Found, ResultCode},
    library::Library,
    table::ClassTable,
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
                    Some(other) => t::code_of_named_set(line, code.name, other.name()),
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
        match ClassTable::entry(code.pupil, store) {
            Some(earlier) if earlier.effort() >= code.effort() => return self.repeated += 1,
            Some(_) if self.added.contains(&code.name) => {}
            Some(_) => self.updated.push(code.name.clone()),
            None => self.added.push(code.name.clone()),
        }
        ClassTable::enter(&code, store);
        // A ready set has another id in another language, and its table is to stay with it.
        let mut library = Library(store);
        if !library.has(code.pupil.set) {
            library.find(code.pupil.set).inspect(|ready| library.keep(ready));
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

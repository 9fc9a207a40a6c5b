//! Taking result codes into a set's table, and saying what became of each.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    code::{CodeFault, Found, ResultCode},
    collected::{Arrival, CollectedCodes},
    library::Library,
};
use crate::app::{
    display::sentences,
    pausing::{PausingStore, pause_if_due},
    refusals::quoted,
    store::Store,
    text as t,
};

/// The size limit for a pasted text, in bytes. A year of a class's chat is smaller.
pub const MOST_PASTED: usize = 2_000_000;
/// At most this many refusals are explained. The rest are only counted, but their codes stay in the
/// field too.
const MOST_NAMED: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeImport {
    /// The nicknames that are new in the table.
    pub added: Vec<String>,
    /// The nicknames of pupils who have got further since their previous code.
    pub updated: Vec<String>,
    /// How many codes told nothing new.
    pub repeated: usize,
    /// Why the other codes were left out.
    pub refusals: Vec<String>,
    /// The other sets of this device that codes were for.
    pub other_sets: Vec<u32>,
    /// The codes that were not taken, for the teacher to correct.
    pub left_over: String,
}

impl CodeImport {
    pub async fn of_text(set: u32, text: &str, store: impl PausingStore) -> Self {
        let refused =
            |why| Self { refusals: vec![why], left_over: text.to_owned(), ..Self::default() };
        if text.len() > MOST_PASTED {
            return refused(t::pasted_too_much(MOST_PASTED / 1_000_000));
        }
        let (mut collected, mut import) = (CollectedCodes::of(set, store).await, Self::default());
        let (mut named, mut labels, mut left_out) = (BTreeSet::new(), BTreeMap::new(), 0);
        for (number, Found { line, text, code }) in ResultCode::found_in(text).enumerate() {
            pause_if_due(store, number).await;
            let refusal = match code {
                Ok(code) if code.pupil.set == set => {
                    match store.with_store(|store| collected.take(code, store)) {
                        Arrival::Repeated => import.repeated += 1,
                        Arrival::New(name) | Arrival::Further(name)
                            if !named.insert(name.clone()) => {}
                        Arrival::New(name) => import.added.push(name),
                        Arrival::Further(name) => import.updated.push(name),
                    }
                    continue;
                }
                Ok(code) => {
                    let find = || store.with_store(|store| label_of(code.pupil.set, store));
                    match labels.entry(code.pupil.set).or_insert_with(find) {
                        Some(label) => t::code_of_named_set(line, code.name, label),
                        None => t::code_of_other_set(line, code.name),
                    }
                }
                Err(fault) => t::in_line(line, explain(fault, &text)),
            };
            left_out += 1;
            import.refusals.extend((left_out <= MOST_NAMED).then_some(refusal));
            import.left_over += &format!("{text}\n");
        }
        if import == Self::default() {
            return refused(t::no_code_found());
        }
        import
            .refusals
            .extend((left_out > MOST_NAMED).then(|| t::more_left_out(left_out - MOST_NAMED)));
        import.other_sets =
            labels.into_iter().filter_map(|(id, label)| label.map(|_| id)).collect();
        if !named.is_empty() {
            store.with_store(|store| Library(store).keep_listed(set));
        }
        import
    }

    /// The id of the set that a link's code is for, or what is wrong with the code.
    pub fn set_of_link(text: &str) -> Result<u32, String> {
        let code = ResultCode::found_in(text).next().map(|found| found.code);
        let code = code.unwrap_or(Err(CodeFault::Damaged));
        code.map(|code| code.pupil.set).map_err(|fault| explain(fault, text))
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

fn label_of(set: u32, store: &mut Store) -> Option<String> {
    let mut library = Library(store);
    library.find(set).map(|set| library.label(&set))
}

fn explain(fault: CodeFault, text: &str) -> String {
    match fault {
        CodeFault::Damaged => t::code_damaged(quoted(text)),
        CodeFault::Newer => t::code_is_newer(quoted(text)),
    }
}

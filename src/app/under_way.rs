//! The round that the start screen offers to continue: the one that was begun last.

use super::{
    routes::{Link, Route},
    store::{Store, UNDER_WAY},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnderWay {
    pub query: String,
    /// Its screen's heading. To work that out from the link would take every game's code.
    pub title: String,
}

impl UnderWay {
    pub fn saved(store: &mut Store) -> Option<Self> {
        let text: String = store.read(UNDER_WAY)?;
        let (query, title) = text.split_once('\n')?;
        Some(Self { query: query.to_owned(), title: title.to_owned() })
    }

    pub fn route(&self) -> Option<Route> {
        Link::skim(&self.query).route.ok()
    }

    /// For a round that has been begun, or has ended.
    pub fn note(self, is_under_way: bool, store: &mut Store) {
        if is_under_way {
            store.write(UNDER_WAY, [self.query, self.title].join("\n").as_str());
        } else if Self::saved(store).is_some_and(|saved| saved.query == self.query) {
            store.remove(UNDER_WAY);
        }
    }
}

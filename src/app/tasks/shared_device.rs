//! All the work on a set that a class has left on one device.

use super::{collected::CollectedCode, pupil::Pupil};
use crate::app::{
    base::typed::joined,
    store::{Owner, Store},
    text as t,
};

/// Names everyone whose work [`erase_all_work`] would take: those who have worked here, and those
/// whose results are in the table.
pub fn whose_work_goes(set: u32, store: &mut Store) -> String {
    let (pupils, mut names): (Vec<_>, Vec<_>) = Pupil::all(set, store).into_iter().unzip();
    for key in CollectedCode::keys(set, store) {
        let entry = store.read_with(&key, CollectedCode::decode);
        names.extend(
            entry.filter(|entry| !pupils.contains(&entry.code.pupil)).map(|it| it.nickname()),
        );
    }
    t::work_of_these_goes(joined(t::sort_by_name(names, |name| name), ", "))
}

pub fn erase_all_work(set: u32, store: &mut Store) {
    store.erase_owned(Owner::Pupil, &set.to_string());
}

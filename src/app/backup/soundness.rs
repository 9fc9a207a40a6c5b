//! Whether a record's data can be used.

use crate::{
    app::{
        base::choices::names_of,
        bulls::{Grade, PastRound},
        drills::Drill,
        nim::values::FoundSizes,
        online::read_secret_key,
        saved_rounds::Summary,
        store::{Merge, RATED, RESULT, RoundResult, SETTING, from_json, unpack},
        tasks::{CollectedCode, TaskSet, Work},
    },
    online::api::Record as RatedGame,
};

pub fn is_sound(merge: Merge, key: &str, data: &str) -> bool {
    let text = || from_json::<String>(data);
    match merge {
        Merge::Setting => text().is_some_and(|value| {
            names_of(&key[SETTING.len()..]).is_none_or(|names| names.contains(&value.as_str()))
        }),
        Merge::Result => RoundResult::decode(&key[RESULT.len()..], data).is_some(),
        Merge::ResultPack => unpack(data).is_some(),
        Merge::Round => Summary::of(key, data).is_some(),
        Merge::PastRound => PastRound::decode(data).is_some(),
        Merge::Grades => from_json::<Vec<Grade>>(data).is_some(),
        Merge::Drill => from_json::<Drill>(data).is_some(),
        Merge::ValueTable => from_json::<FoundSizes>(data).is_some(),
        Merge::SecretKey => read_secret_key(data).is_some(),
        Merge::RatedGame => {
            from_json::<RatedGame>(data).is_some_and(|game| game.id == key[RATED.len()..])
        }
        Merge::TaskSet | Merge::Draft => text().is_some_and(|set| TaskSet::is_whole(&set)),
        Merge::Work => Work::decode(data).is_some(),
        Merge::TableRow => CollectedCode::decode(data).is_some(),
        Merge::LessonPlace | Merge::Damaged => text().is_some(),
        Merge::Fact | Merge::Unknown => true,
    }
}

//! Every stage, chapter by chapter. No stage has a rule under which only the choice of who begins
//! matters, such as taking odd counts only, because luck alone would pass it.

use std::ops::RangeInclusive;

use super::{
    idea::Idea,
    stage::{Stage, Texts},
};
use crate::{
    app::{base::choices::Lesson, text as t},
    engine::nim::Mode,
};

const fn stage(
    name: &'static str,
    query: &'static str,
    heaps: &'static [RangeInclusive<u32>],
    idea: Idea,
    texts: fn(String) -> Texts,
) -> Stage {
    Stage { name, query, heaps, famous: &[], lesson: None, mode: None, idea, examples: &[], texts }
}

fn texts(title: String, nudge: String, why: String) -> Texts {
    Texts { title, nudge, why }
}

pub const ONE_HEAP: &[Stage] = &[
    Stage {
        lesson: Some(Lesson::Backwards),
        ..stage("one-or-two", "max=2", &[11..=23], Idea::Multiples(3), |_| {
            texts(t::stage_one_or_two(), t::nudge_top_up(), t::why_multiples(3))
        })
    },
    Stage {
        lesson: Some(Lesson::Fours),
        mode: Some(Mode::TwentyOne),
        ..stage("up-to-three", "max=3", &[14..=29], Idea::Multiples(4), |_| {
            texts(t::stage_up_to_three(), t::nudge_top_up(), t::why_multiples(4))
        })
    },
    stage("up-to-five", "max=5", &[18..=30], Idea::Multiples(6), |_| {
        texts(t::stage_up_to_five(), t::nudge_top_up(), t::why_multiples(6))
    }),
    Stage {
        lesson: Some(Lesson::Limits),
        mode: Some(Mode::Limit),
        ..stage("any-limit", "mode=limit", &[18..=30], Idea::LimitPlusOne, |_| {
            texts(t::limits_title(), t::nudge_any_limit(), t::why_any_limit())
        })
    },
    Stage {
        lesson: Some(Lesson::Misere),
        mode: Some(Mode::TwentyOne),
        ..stage("last-loses", "max=3&last=loses", &[14..=29], Idea::OneMore(4), |_| {
            texts(t::stage_last_loses(), t::nudge_last_loses(), t::why_one_more(4))
        })
    },
    Stage {
        lesson: Some(Lesson::Counting),
        ..stage("counting", "max=3&look=count", &[17..=30], Idea::CountDown(4), |_| {
            texts(t::stage_counting(), t::nudge_counting(), t::why_count_down(4))
        })
    },
];

pub const GAPS: &[Stage] = &[
    stage("one-two-four", "mode=set&take=1,2,4", &[15..=30], Idea::Multiples(3), |_| {
        texts(t::stage_one_two_four(), t::nudge_one_two_four(), t::why_one_two_four())
    }),
    Stage {
        examples: &[&[0], &[2]],
        ..stage(
            "one-or-four",
            "mode=set&take=1,4",
            &[18..=30],
            Idea::Remainders { period: 5, safe: [0, 2] },
            |_| texts(t::stage_one_or_four(), t::nudge_two_kinds(), t::why_one_or_four()),
        )
    },
    Stage {
        examples: &[&[0], &[2], &[7], &[9]],
        ..stage(
            "one-three-four",
            "mode=set&take=1,3,4",
            &[16..=30],
            Idea::Remainders { period: 7, safe: [0, 2] },
            |_| texts(t::stage_one_three_four(), t::nudge_two_kinds(), t::why_one_three_four()),
        )
    },
    Stage {
        examples: &[&[0], &[1]],
        ..stage(
            "two-three-seven",
            "mode=set&take=2,3,7",
            &[20..=36],
            Idea::Remainders { period: 5, safe: [0, 1] },
            |_| texts(t::stage_two_three_seven(), t::nudge_stuck(), t::why_two_three_seven()),
        )
    },
    Stage {
        examples: &[&[1], &[3]],
        ..stage(
            "gaps-misere",
            "mode=set&take=1,3,4&last=loses",
            &[16..=30],
            Idea::Remainders { period: 7, safe: [1, 3] },
            |_| texts(t::stage_gaps_misere(), t::nudge_last_loses(), t::why_gaps_misere()),
        )
    },
    Stage {
        examples: &[&[2], &[5], &[7], &[10], &[12], &[15], &[17], &[20], &[22]],
        ..stage(
            "squares",
            "mode=set&take=1,4,9,16,25,36",
            &[27..=48],
            Idea::WorkBackwards,
            |examples| texts(t::stage_squares(), t::nudge_squares(), t::why_squares(examples)),
        )
    },
];

pub const SEVERAL_HEAPS: &[Stage] = &[
    Stage {
        lesson: Some(Lesson::Mirror),
        ..stage("two-heaps", "mode=heaps", &[5..=10, 5..=10], Idea::EqualHeaps, |_| {
            texts(t::stage_two_heaps(), t::nudge_two_heaps(), t::why_two_heaps())
        })
    },
    stage("two-heaps-limit", "max=3", &[6..=12, 6..=12], Idea::EqualRemainders, |_| {
        texts(t::stage_two_heaps_limit(), t::nudge_two_heaps_limit(), t::why_two_heaps_limit())
    }),
    Stage {
        examples: &[&[1, 2, 3], &[1, 4, 5], &[1, 6, 7]],
        ..stage("lone-stone", "mode=heaps", &[1..=1, 4..=9, 4..=9], Idea::LoneStone, |examples| {
            texts(t::stage_lone_stone(), t::nudge_lone_stone(), t::why_lone_stone(examples))
        })
    },
];

pub const MORE_HEAPS: &[Stage] = &[
    Stage {
        lesson: Some(Lesson::Columns),
        mode: Some(Mode::Heaps),
        ..stage("three-heaps", "mode=heaps", &[2..=7, 3..=7, 4..=7], Idea::PairedParts, |_| {
            texts(t::stage_three_heaps(), t::nudge_three_heaps(), t::why_three_heaps())
        })
    },
    stage(
        "five-heaps",
        "mode=heaps",
        &[1..=4, 2..=6, 3..=7, 2..=9, 5..=9],
        Idea::EvenColumns,
        |_| texts(t::stage_five_heaps(), t::nudge_five_heaps(), t::why_three_heaps()),
    ),
    Stage {
        mode: Some(Mode::Heaps),
        ..stage(
            "heaps-misere",
            "mode=heaps&last=loses",
            &[2..=7, 3..=7, 4..=7],
            Idea::EvenColumnsUntilOnes,
            |_| texts(t::stage_heaps_misere(), t::nudge_heaps_misere(), t::why_heaps_misere()),
        )
    },
    stage("heaps-with-gaps", "mode=set&take=1,3,4", &[8..=14, 8..=14], Idea::EqualValues, |_| {
        texts(t::stage_heaps_with_gaps(), t::nudge_heaps_with_gaps(), t::why_heaps_with_gaps())
    }),
];

pub const STRANGER_RULES: &[Stage] = &[
    Stage {
        examples: &[&[3], &[5], &[8], &[13], &[21]],
        ..stage("doubling", "mode=fibonacci", &[12..=22], Idea::FibonacciNumbers, |_| {
            texts(t::stage_doubling(), t::nudge_doubling(), t::why_doubling())
        })
    },
    stage("long-doubling", "mode=fibonacci", &[26..=40], Idea::SmallestFibonacciPart, |_| {
        texts(t::stage_long_doubling(), t::nudge_long_doubling(), t::why_long_doubling())
    }),
    Stage {
        examples: &[&[1, 2], &[3, 5], &[4, 7], &[6, 10], &[8, 13]],
        ..stage("queen", "mode=wythoff", &[6..=11, 9..=14], Idea::SafePairs, |_| {
            texts(t::stage_queen(), t::nudge_queen(), t::why_queen())
        })
    },
    Stage {
        examples: &[&[0, 1], &[2, 2], &[3, 5]],
        ..stage(
            "queen-misere",
            "mode=wythoff&last=loses",
            &[6..=11, 9..=14],
            Idea::ChangedPairs,
            |_| texts(t::stage_queen_misere(), t::nudge_queen_misere(), t::why_queen_misere()),
        )
    },
];

pub const ROWS: &[Stage] = &[
    Stage {
        examples: &[&[1, 2, 3], &[1, 1, 2, 2], &[1, 4, 5]],
        ..stage("cross-out", "mode=sticks", &[2..=4, 4..=6, 5..=7], Idea::RunsAsHeaps, |examples| {
            texts(t::stage_cross_out(), t::nudge_cross_out(), t::why_cross_out(examples))
        })
    },
    Stage {
        examples: &[&[2, 2], &[3, 3], &[4, 4]],
        ..stage("one-row", "mode=kayles", &[7..=12], Idea::Mirror, |examples| {
            texts(t::stage_one_row(), t::nudge_one_row(), t::why_one_row(examples))
        })
    },
    Stage {
        examples: &[&[4, 4], &[5, 5], &[6, 6]],
        // One move makes any two of these rows equal.
        ..stage("two-rows", "mode=kayles", &[5..=7, 5..=7], Idea::EqualRows, |examples| {
            texts(t::stage_two_rows(), t::nudge_two_rows(), t::why_two_rows(examples))
        })
    },
    Stage {
        examples: &[&[1, 4], &[2, 7], &[3, 6]],
        ..stage("row-values", "mode=kayles", &[4..=7, 8..=12], Idea::EqualRowValues, |examples| {
            texts(t::stage_row_values(), t::nudge_row_values(), t::why_row_values(examples))
        })
    },
    Stage {
        examples: &[&[1, 2, 3], &[2, 3, 4], &[4, 6, 7]],
        ..stage(
            "several-rows",
            "mode=kayles",
            &[2..=5, 4..=8, 6..=10],
            Idea::EvenValues,
            |examples| {
                texts(
                    t::stage_several_rows(),
                    t::nudge_several_rows(),
                    t::why_several_rows(examples),
                )
            },
        )
    },
];

pub const FAMOUS_GAMES: &[Stage] = &[
    Stage {
        famous: &[1, 3, 5, 7],
        ..stage(
            "marienbad",
            "mode=heaps&last=loses&look=matches",
            &[1..=2, 2..=4, 4..=6, 6..=8],
            Idea::EvenColumnsUntilOnes,
            |_| texts(t::stage_marienbad(), t::nudge_marienbad(), t::why_marienbad()),
        )
    },
    Stage {
        famous: &[20],
        examples: &[&[13], &[9], &[5]],
        ..stage(
            "sticks",
            "max=3&last=loses&look=matches",
            &[16..=29],
            Idea::OneMore(4),
            |examples| texts(t::stage_sticks(), t::nudge_last_loses(), t::why_sticks(examples)),
        )
    },
    Stage {
        famous: &[1, 2, 3, 4, 5],
        examples: &[&[1, 1, 1], &[2, 2], &[1, 2, 3]],
        ..stage(
            "bou-keshi",
            "mode=sticks&last=loses",
            &[1..=2, 2..=3, 3..=4, 4..=5, 5..=6],
            Idea::EvenColumnsUntilOnes,
            |examples| {
                texts(t::stage_bou_keshi(), t::nudge_bou_keshi(), t::why_bou_keshi(examples))
            },
        )
    },
];

pub const FAMOUS_COUNTING: &[Stage] = &[
    Stage {
        famous: &[31],
        examples: &[&[6], &[10], &[14], &[18], &[22], &[26]],
        ..stage(
            "korea",
            "max=3&last=loses&look=count",
            &[24..=36],
            Idea::CountShort(4),
            |examples| texts(t::stage_korea(), t::nudge_count_loses(), t::why_korea(examples)),
        )
    },
    Stage {
        famous: &[21],
        examples: &[&[4], &[8], &[12], &[16]],
        ..stage(
            "japan",
            "max=3&last=loses&look=count",
            &[17..=30],
            Idea::CountShort(4),
            |examples| texts(t::stage_japan(), t::nudge_count_loses(), t::why_japan(examples)),
        )
    },
    Stage {
        famous: &[30],
        examples: &[&[3], &[6], &[9]],
        ..stage("china", "max=2&look=count", &[20..=34], Idea::CountDown(3), |examples| {
            texts(t::stage_china(), t::nudge_counting(), t::why_china(examples))
        })
    },
    Stage {
        famous: &[23],
        examples: &[&[8], &[13], &[18], &[23]],
        ..stage("classroom", "max=4&look=count", &[20..=35], Idea::CountDown(5), |examples| {
            texts(t::stage_classroom(), t::nudge_counting(), t::why_classroom(examples))
        })
    },
];

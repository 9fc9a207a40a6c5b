//! Every stage, chapter by chapter. None has a rule under which the choice of who begins is all that
//! matters, such as odd counts alone: luck would pass it.

use std::ops::RangeInclusive;

use super::stage::{Stage, Texts};
use crate::{
    app::{base::choices::Lesson, text as t},
    engine::nim::Mode,
};

const fn stage(
    name: &'static str,
    link: &'static str,
    heaps: &'static [RangeInclusive<u32>],
    texts: fn() -> Texts,
) -> Stage {
    Stage { name, link, heaps, famous: &[], lesson: None, mode: None, texts }
}

fn texts([title, nudge, idea, why]: [String; 4]) -> Texts {
    Texts { title, nudge, idea, why }
}

pub const ONE_HEAP: &[Stage] = &[
    Stage {
        lesson: Some(Lesson::Backwards),
        ..stage("one-or-two", "max=2", &[11..=23], || {
            texts([
                t::stage_one_or_two(),
                t::nudge_top_up(),
                t::idea_multiples(3),
                t::why_multiples(3),
            ])
        })
    },
    Stage {
        lesson: Some(Lesson::Fours),
        mode: Some(Mode::TwentyOne),
        ..stage("up-to-three", "max=3", &[14..=29], || {
            texts([
                t::stage_up_to_three(),
                t::nudge_top_up(),
                t::idea_multiples(4),
                t::why_multiples(4),
            ])
        })
    },
    stage("up-to-five", "max=5", &[18..=30], || {
        texts([t::stage_up_to_five(), t::nudge_top_up(), t::idea_multiples(6), t::why_multiples(6)])
    }),
    Stage {
        lesson: Some(Lesson::Limits),
        mode: Some(Mode::Limit),
        ..stage("any-limit", "mode=limit", &[18..=30], || {
            texts([
                t::limits_title(),
                t::nudge_any_limit(),
                t::idea_any_limit(),
                t::why_any_limit(),
            ])
        })
    },
    Stage {
        lesson: Some(Lesson::Misere),
        ..stage("last-loses", "max=3&last=loses", &[14..=29], || {
            texts([
                t::stage_last_loses(),
                t::nudge_last_loses(),
                t::idea_one_more(4),
                t::why_one_more(4),
            ])
        })
    },
    Stage {
        lesson: Some(Lesson::Counting),
        ..stage("counting", "max=3&look=count", &[17..=30], || {
            texts([
                t::stage_counting(),
                t::nudge_counting(),
                t::idea_count_down(4),
                t::why_count_down(4),
            ])
        })
    },
];

pub const GAPS: &[Stage] = &[
    stage("one-two-four", "mode=set&take=1,2,4", &[15..=30], || {
        texts([
            t::stage_one_two_four(),
            t::nudge_one_two_four(),
            t::idea_multiples(3),
            t::why_one_two_four(),
        ])
    }),
    stage("one-or-four", "mode=set&take=1,4", &[18..=30], || {
        texts([
            t::stage_one_or_four(),
            t::nudge_two_kinds(),
            t::idea_remainders(0, 2, 5),
            t::why_one_or_four(),
        ])
    }),
    stage("one-three-four", "mode=set&take=1,3,4", &[16..=30], || {
        texts([
            t::stage_one_three_four(),
            t::nudge_two_kinds(),
            t::idea_remainders(0, 2, 7),
            t::why_one_three_four(),
        ])
    }),
    stage("two-three-seven", "mode=set&take=2,3,7", &[20..=36], || {
        texts([
            t::stage_two_three_seven(),
            t::nudge_stuck(),
            t::idea_remainders(0, 1, 5),
            t::why_two_three_seven(),
        ])
    }),
    stage("gaps-misere", "mode=set&take=1,3,4&last=loses", &[16..=30], || {
        texts([
            t::stage_gaps_misere(),
            t::nudge_last_loses(),
            t::idea_remainders(1, 3, 7),
            t::why_gaps_misere(),
        ])
    }),
    stage("squares", "mode=set&take=1,4,9,16,25,36", &[27..=48], || {
        texts([t::stage_squares(), t::nudge_squares(), t::idea_squares(), t::why_squares()])
    }),
];

pub const SEVERAL_HEAPS: &[Stage] = &[
    Stage {
        lesson: Some(Lesson::Mirror),
        ..stage("two-heaps", "mode=heaps", &[5..=10, 5..=10], || {
            texts([
                t::stage_two_heaps(),
                t::nudge_two_heaps(),
                t::idea_two_heaps(),
                t::why_two_heaps(),
            ])
        })
    },
    stage("two-heaps-limit", "max=3", &[6..=12, 6..=12], || {
        texts([
            t::stage_two_heaps_limit(),
            t::nudge_two_heaps_limit(),
            t::idea_two_heaps_limit(),
            t::why_two_heaps_limit(),
        ])
    }),
    stage("lone-stone", "mode=heaps", &[1..=1, 4..=9, 4..=9], || {
        texts([
            t::stage_lone_stone(),
            t::nudge_lone_stone(),
            t::idea_lone_stone(),
            t::why_lone_stone(),
        ])
    }),
    Stage {
        lesson: Some(Lesson::Columns),
        mode: Some(Mode::Heaps),
        ..stage("three-heaps", "mode=heaps", &[2..=7, 3..=7, 4..=7], || {
            texts([
                t::stage_three_heaps(),
                t::nudge_three_heaps(),
                t::idea_three_heaps(),
                t::why_three_heaps(),
            ])
        })
    },
    stage("five-heaps", "mode=heaps", &[1..=4, 2..=6, 3..=7, 2..=9, 5..=9], || {
        texts([
            t::stage_five_heaps(),
            t::nudge_five_heaps(),
            t::idea_five_heaps(),
            t::why_three_heaps(),
        ])
    }),
    stage("heaps-misere", "mode=heaps&last=loses", &[2..=7, 3..=7, 4..=7], || {
        texts([
            t::stage_heaps_misere(),
            t::nudge_heaps_misere(),
            t::idea_heaps_misere(),
            t::why_heaps_misere(),
        ])
    }),
    stage("heaps-with-gaps", "mode=set&take=1,3,4", &[8..=14, 8..=14], || {
        texts([
            t::stage_heaps_with_gaps(),
            t::nudge_heaps_with_gaps(),
            t::idea_heaps_with_gaps(),
            t::why_heaps_with_gaps(),
        ])
    }),
];

pub const STRANGER_RULES: &[Stage] = &[
    stage("doubling", "mode=fibonacci", &[12..=22], || {
        texts([t::stage_doubling(), t::nudge_doubling(), t::idea_doubling(), t::why_doubling()])
    }),
    stage("long-doubling", "mode=fibonacci", &[26..=40], || {
        texts([
            t::stage_long_doubling(),
            t::nudge_long_doubling(),
            t::idea_long_doubling(),
            t::why_long_doubling(),
        ])
    }),
    stage("queen", "mode=wythoff", &[6..=11, 9..=16], || {
        texts([t::stage_queen(), t::nudge_queen(), t::idea_queen(), t::why_queen()])
    }),
    stage("queen-misere", "mode=wythoff&last=loses", &[6..=11, 9..=16], || {
        texts([
            t::stage_queen_misere(),
            t::nudge_queen_misere(),
            t::idea_queen_misere(),
            t::why_queen_misere(),
        ])
    }),
];

pub const FAMOUS_GAMES: &[Stage] = &[
    Stage {
        famous: &[1, 3, 5, 7],
        ..stage(
            "marienbad",
            "mode=heaps&last=loses&look=matches",
            &[1..=2, 2..=4, 4..=6, 6..=8],
            || {
                texts([
                    t::stage_marienbad(),
                    t::nudge_marienbad(),
                    t::idea_heaps_misere(),
                    t::why_marienbad(),
                ])
            },
        )
    },
    Stage {
        famous: &[20],
        ..stage("sticks", "max=3&last=loses&look=matches", &[16..=29], || {
            texts([t::stage_sticks(), t::nudge_last_loses(), t::idea_one_more(4), t::why_sticks()])
        })
    },
    Stage {
        famous: &[31],
        ..stage("korea", "max=3&last=loses&look=count", &[24..=36], || {
            texts([
                t::stage_korea(),
                t::nudge_count_loses(),
                t::idea_count_short(4),
                t::why_korea(),
            ])
        })
    },
    Stage {
        famous: &[21],
        ..stage("japan", "max=3&last=loses&look=count", &[17..=30], || {
            texts([
                t::stage_japan(),
                t::nudge_count_loses(),
                t::idea_count_short(4),
                t::why_japan(),
            ])
        })
    },
    Stage {
        famous: &[30],
        ..stage("china", "max=2&look=count", &[20..=34], || {
            texts([t::stage_china(), t::nudge_counting(), t::idea_count_down(3), t::why_china()])
        })
    },
    Stage {
        famous: &[23],
        ..stage("classroom", "max=4&look=count", &[20..=35], || {
            texts([
                t::stage_classroom(),
                t::nudge_counting(),
                t::idea_count_down(5),
                t::why_classroom(),
            ])
        })
    },
];

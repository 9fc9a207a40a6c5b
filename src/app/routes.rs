//! Every screen, and the link that opens it.

use super::{
    base::{
        choices::{
            BLITZ, Choice, GameKind, Guesser, Habit, Lang, Lesson, Opponent, Page, Show, Theme,
        },
        colour::read_colour,
        day::Day,
        form::Form,
        problem::{LinkError, Problem},
        query::{MOST_ID, Query, QueryWriter, with_fragment_read},
    },
    bulls::{
        BullsSetup, Challenge, ChallengeReply, DuelLink, DuelSetup, LockSetup, PartySetup, Rival,
    },
    daily::Puzzle,
    figure::Figure,
    nim::{NimSetup, values::TableSetup},
    tasks::TasksLink,
};
use crate::engine::nim::Mode;

/// The largest radius of a board's corners, in pixels.
const MOST_RADIUS: u32 = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Home,
    Page(Page),
    Nim(NimSetup),
    /// A diagram or a replay.
    Figure(Box<Figure>),
    Tasks(TasksLink),
    Blitz,
    /// A stage of the path, by its name.
    Stage(String),
    /// A table of safe positions or of values, to fill in.
    Table(TableSetup),
    Bulls(BullsSetup),
    /// The computer guesses.
    Reverse(BullsSetup),
    Party(PartySetup),
    Duel(DuelLink),
    /// A challenge that is ready to be sent.
    ChallengeLink(Challenge),
    /// How a challenge went for the friend who took it up.
    Reply(ChallengeReply),
    Lesson(Lesson),
    Habit(Habit),
    Lock(LockSetup),
    /// The clue solver, with its clues as they were written. They decide the form's length.
    Solve(Form, String),
    /// A finished round of this device, by its name.
    Past(String),
    /// The lobby, or an invitation to a game.
    Online(Invitation),
}

/// Both parts are empty for the lobby. The online client checks them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    pub code: String,
    /// Relay addresses, with commas between them.
    pub relays: String,
}

/// What a link asks for whatever screen it opens. It holds for the visit and is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub lang: Option<Lang>,
    pub theme: Option<Theme>,
    /// The board alone, as a guest in a frame.
    pub embed: bool,
    /// As 0xRRGGBB.
    pub accent: Option<u32>,
    /// The background, text colour and radius come from the host page. `public/guest.js` applies
    /// them.
    pub background: Option<u32>,
    pub text: Option<u32>,
    pub radius: Option<u32>,
    /// Tells boards with the same set-up on one page apart, so that each has its own round.
    pub board: Option<u32>,
    /// Tells boards on different pages apart.
    pub page: Option<u32>,
    /// Nothing is read from the device, or saved on it.
    pub preview: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Kept even where the route is refused, so that the refusal is in the right language.
    pub appearance: Appearance,
    pub route: Result<Route, LinkError>,
}

impl Link {
    pub fn parse(search: &str) -> Self {
        let search = &with_fragment_read(search);
        let query = Query::parse(search);
        let (appearance, checked) = Appearance::read(&query);
        Self { appearance, route: checked.and_then(|()| Route::read(&query, search)) }
    }
}

impl Appearance {
    /// Reads every valid parameter, and also returns an error if any is invalid.
    fn read(query: &Query) -> (Self, Result<(), LinkError>) {
        fn usable<T: Default>(
            value: Result<T, LinkError>,
            checked: &mut Result<(), LinkError>,
        ) -> T {
            value.map_err(|error| *checked = Err(error)).unwrap_or_default()
        }
        let mut checked = Ok(());
        let appearance = Self {
            lang: usable(query.choice(), &mut checked),
            theme: usable(query.choice(), &mut checked),
            embed: usable(query.flag("embed"), &mut checked),
            accent: usable(query.read("accent", read_colour), &mut checked),
            background: usable(query.read("background", read_colour), &mut checked),
            text: usable(query.read("text", read_colour), &mut checked),
            radius: usable(query.number("radius", 0, MOST_RADIUS), &mut checked),
            board: usable(query.number("board", 1, 9999), &mut checked),
            page: usable(query.number("page", 0, MOST_ID), &mut checked),
            preview: usable(query.is_preview(), &mut checked),
        };
        (appearance, checked)
    }

    /// The suffix for the keys of this board's rounds. `frame` is the board's index among its
    /// page's frames, which is all that tells two copies of one snippet apart.
    pub fn board_suffix(self, frame: u32) -> String {
        let place = QueryWriter::written(|query| {
            query.number("board", self.board);
            query.number(
                "frame",
                (self.embed && self.board.is_none() && frame > 0).then_some(frame),
            );
            query.number("page", self.page.filter(|_| self.board.is_some()));
        });
        if place.is_empty() { place } else { format!("&{place}") }
    }
}

impl From<TasksLink> for Route {
    fn from(link: TasksLink) -> Self {
        if link == TasksLink::Overview { Self::Page(Page::Tasks) } else { Self::Tasks(link) }
    }
}

impl Route {
    fn read(query: &Query, search: &str) -> Result<Self, LinkError> {
        if query.choice()?.is_some_and(|show: Show| show != Show::Board) {
            return Figure::read(search).map(|figure| Self::Figure(Box::new(figure)));
        }
        match query.choice()? {
            Some(GameKind::Nim) => Self::read_nim(query),
            Some(GameKind::Bulls) => Self::read_bulls(query),
            None => Self::read_view(query),
        }
    }

    fn read_nim(query: &Query) -> Result<Self, LinkError> {
        if query.choice()? == Some(Opponent::Online) {
            return Ok(Self::Online(Invitation {
                code: query.get("invite").unwrap_or_default().to_owned(),
                relays: query.exact("relays").unwrap_or_default().to_owned(),
            }));
        }
        if query.get(Mode::KEY) == Some(BLITZ) && query.daily()?.is_none() {
            return Ok(Self::Blitz);
        }
        NimSetup::read(query).map(Self::Nim)
    }

    fn read_bulls(query: &Query) -> Result<Self, LinkError> {
        if let Some(reply) = ChallengeReply::of_link(query)? {
            return Ok(Self::Reply(reply));
        }
        match query.choice()?.unwrap_or_default() {
            Guesser::You => BullsSetup::read(query).map(Self::Bulls),
            Guesser::Bot => BullsSetup::read_reversed(query).map(Self::Reverse),
        }
    }

    fn read_view(query: &Query) -> Result<Self, LinkError> {
        Ok(match query.choice()? {
            None => Self::Home,
            Some(Page::Learn) => match (query.get("stage"), Self::read_habit(query)?) {
                (Some(name), _) => Self::Stage(name.to_owned()),
                (_, Some(habit)) => Self::Habit(habit),
                _ => query.choice()?.map_or(Self::Page(Page::Learn), Self::Lesson),
            },
            Some(Page::Lock) => LockSetup::read(query)?.map_or(Self::Page(Page::Lock), Self::Lock),
            Some(Page::Solve) => {
                let clues = query.text("pasted").or_else(|| query.text("clues"));
                match (Form::read_if_given(query)?, clues) {
                    (None, None) => Self::Page(Page::Solve),
                    (form, clues) => {
                        Self::Solve(form.unwrap_or_default(), clues.unwrap_or_default())
                    }
                }
            }
            Some(Page::Rounds) => query.text("round").map_or(Self::Page(Page::Rounds), Self::Past),
            Some(Page::Party) => {
                PartySetup::read(query)?.map_or(Self::Page(Page::Party), Self::Party)
            }
            Some(Page::Duel) => DuelLink::read(query)?.map_or(Self::Page(Page::Duel), Self::Duel),
            Some(Page::Challenge) => {
                Challenge::of_link(query)?.map_or(Self::Page(Page::Challenge), Self::ChallengeLink)
            }
            Some(Page::Values) => {
                TableSetup::read(query)?.map_or(Self::Page(Page::Values), Self::Table)
            }
            Some(Page::Tasks) => TasksLink::read(query)?.into(),
            Some(page) => Self::Page(page),
        })
    }

    fn read_habit(query: &Query) -> Result<Option<Habit>, LinkError> {
        query.read(Habit::KEY, |name| Habit::known_as(name).ok_or(Problem::NotOneOf(Habit::NAMES)))
    }

    pub fn of_puzzle(puzzle: Puzzle, day: Day) -> Self {
        match puzzle {
            Puzzle::Bulls(length) => Self::Bulls(BullsSetup::daily(length, day)),
            Puzzle::Lock => Self::Lock(LockSetup::daily(day)),
            Puzzle::Nim => Self::Nim(NimSetup::daily(day)),
        }
    }

    /// Where the arrow in a screen's corner leads, for a player who came from that route.
    pub fn parent_after(&self, came_from: Option<&Self>) -> Self {
        match (self, came_from) {
            // The lock that is being tried is still in the making there.
            (Self::Lock(_), Some(maker @ Self::Page(Page::SetLock))) => maker.clone(),
            (Self::Duel(DuelLink::Review(..)), Some(duel @ Self::Duel(_))) => duel.clone(),
            (Self::Duel(_), Some(set_up @ Self::Page(Page::Duel))) => set_up.clone(),
            (Self::Duel(_), _) => self.parent(),
            (_, Some(menu)) if menu.is_menu() => menu.clone(),
            _ => self.parent(),
        }
    }

    /// Where the arrow leads if nothing is known of the screen before.
    pub fn parent(&self) -> Self {
        Self::Page(match self {
            Self::Lesson(_) | Self::Stage(_) | Self::Page(Page::Values) => Page::Learn,
            Self::Page(Page::Sprint | Page::Solve | Page::Train) => Page::LearnMore,
            Self::Table(_) => Page::Values,
            _ if self.daily().is_some() => Page::Daily,
            Self::Lock(_) | Self::Habit(_) => Page::LearnBulls,
            Self::Past(_) => Page::Rounds,
            Self::Duel(DuelLink::Kept(DuelSetup { rival: Rival::Bot(_), .. })) => {
                return Self::Home;
            }
            Self::Duel(DuelLink::SetUp(_)) => Page::Friends,
            Self::Duel(_) => Page::Duel,
            Self::Page(
                Page::Duel
                | Page::Party
                | Page::Challenge
                | Page::SetLock
                | Page::Here
                | Page::ByLink
                | Page::Live
                | Page::Teach,
            ) => Page::Friends,
            Self::Page(Page::Tasks | Page::Builder) => Page::Teach,
            _ => return Self::Home,
        })
    }

    /// Whether the route is one of the four main places of the app, or a list that one of them opens.
    pub fn is_menu(&self) -> bool {
        const MENUS: &[Page] = &[
            Page::Learn,
            Page::LearnBulls,
            Page::LearnMore,
            Page::Friends,
            Page::Here,
            Page::ByLink,
            Page::Live,
            Page::Teach,
            Page::Stats,
            Page::Daily,
        ];
        match self {
            Self::Page(page) => MENUS.contains(&page.host()),
            other => *other == Self::Home,
        }
    }

    /// The day of a daily puzzle.
    pub fn daily(&self) -> Option<Day> {
        match self {
            Self::Nim(setup) => setup.daily,
            Self::Bulls(setup) => setup.daily,
            Self::Lock(setup) => setup.daily,
            _ => None,
        }
    }

    /// The query string that opens this route, without its `?`.
    pub fn query(&self, appearance: Appearance) -> String {
        let mut query = QueryWriter::default();
        match self {
            Self::Home => {}
            Self::Page(page) => query.choice(Some(*page)),
            Self::Nim(setup) => setup.write(&mut query),
            Self::Figure(figure) => query.append(&figure.query()),
            Self::Tasks(link) => query.append(&link.query()),
            Self::Blitz => {
                query.choice(Some(GameKind::Nim));
                query.text(Mode::KEY, BLITZ);
            }
            Self::Stage(name) => {
                query.choice(Some(Page::Learn));
                query.escaped("stage", name);
            }
            Self::Table(setup) => setup.write(&mut query),
            Self::Bulls(setup) => setup.write(&mut query),
            Self::Reverse(setup) => setup.write_reversed(&mut query),
            Self::Party(setup) => setup.write(&mut query),
            Self::Duel(link) => link.write(&mut query),
            Self::ChallengeLink(challenge) => {
                query.choice(Some(Page::Challenge));
                challenge.form.write_unless_basic(&mut query);
                challenge.write(&mut query);
            }
            Self::Reply(reply) => reply.write(&mut query),
            Self::Lesson(lesson) => {
                query.choice(Some(Page::Learn));
                query.choice(Some(*lesson));
            }
            Self::Habit(habit) => {
                query.choice(Some(Page::Learn));
                query.choice(Some(*habit));
            }
            Self::Lock(setup) => setup.write(&mut query),
            Self::Solve(form, clues) => {
                query.choice(Some(Page::Solve));
                if clues.is_empty() {
                    form.write(&mut query)
                } else {
                    form.write_unless_basic(&mut query)
                }
                // A pasted chat may name people, so text with words goes into the fragment, which
                // no host sees.
                let has_words = clues.contains(char::is_alphabetic);
                query.escaped(if has_words { "pasted" } else { "clues" }, clues);
            }
            Self::Past(name) => {
                query.choice(Some(Page::Rounds));
                query.escaped("round", name);
            }
            Self::Online(invitation) => {
                query.choice(Some(GameKind::Nim));
                query.choice(Some(Opponent::Online));
                query.escaped("invite", &invitation.code);
                query.escaped("relays", &invitation.relays);
            }
        }
        query.choice(appearance.lang);
        query.choice(appearance.theme);
        query.colour("accent", appearance.accent);
        query.colour("background", appearance.background);
        query.colour("text", appearance.text);
        query.number("radius", appearance.radius);
        query.flag("embed", appearance.embed);
        query.number("board", appearance.board);
        query.number("page", appearance.page);
        query.flag("preview", appearance.preview);
        query.finish()
    }
}

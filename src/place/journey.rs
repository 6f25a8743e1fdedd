//! The modes that a viewer has visited, each where it was left, and the moves between them.

use crate::board::Problem;
use crate::settings::{ModeName, Pairs, SettingError, Settings};
use std::rc::Rc;

/// One mode, as the viewer last had it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    pub settings: Settings,
    /// Work that does not belong in a link: see `Mode::memo`.
    pub memo: Option<Rc<str>>,
    /// The mode that handed this one its board.
    pub origin: Option<ModeName>,
    /// The problem that the viewer took away. While that is still current, the tab leads back here.
    pub left_with: Option<Problem>,
    /// What the address last said of this place, which may be a moment behind.
    pub address: Option<String>,
    /// The journey's revision when this last changed, so that of two copies the newer is known.
    pub revision: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Journey {
    /// Never empty. The last is on screen.
    pub(super) places: Vec<Place>,
    /// The one problem that tabs carry.
    pub(super) problem: Problem,
    /// The visitor's stored theme and labels, as they were when last taken into account.
    pub(super) preference: String,
    pub(super) revision: u64,
}

/// The settings that belong to the visitor, and not to a page of the history.
const PREFERENCES: [&str; 2] = ["theme", "labels"];

impl Journey {
    /// A first visit. `preference` is what [`Journey::choose_look`] gave on an earlier one, and
    /// applies wherever the link is silent.
    pub fn begin(link: &Pairs, preference: &str) -> (Journey, Vec<SettingError>) {
        let (mut pairs, preferred) = (link.clone(), Pairs::from_query(preference));
        let is_good = Settings::read(&preferred).1.is_empty();
        for name in PREFERENCES.into_iter().filter(|name| link.get(name).is_none()) {
            pairs.set(name, preferred.get(name).filter(|_| is_good));
        }
        let (settings, errors) = Settings::read(&pairs);
        let (problem, preference) = (settings.problem.clone(), preference.to_owned());
        let mut journey = Journey { places: Vec::new(), problem, preference, revision: 0 };
        journey.show(settings);
        (journey, errors)
    }

    pub fn settings(&self) -> &Settings {
        &self.here().settings
    }

    /// A mode's settings as they last stood, if it has been visited.
    pub fn settings_of(&self, mode: ModeName) -> Option<&Settings> {
        Some(&self.place(mode)?.settings)
    }

    pub fn memo_of(&self, mode: ModeName) -> Option<&Rc<str>> {
        self.place(mode)?.memo.as_ref()
    }

    /// The mode that handed over the board on screen, if one did.
    pub fn origin(&self) -> Option<ModeName> {
        self.here().origin
    }

    /// Of these modes, the one visited last.
    pub fn latest(&self, is_wanted: impl Fn(ModeName) -> bool) -> Option<ModeName> {
        self.places.iter().map(|place| place.settings.mode).rfind(|&mode| is_wanted(mode))
    }

    /// Notes how a mode now stands, after its own doing: a step, an answer, an edit.
    pub fn revise(&mut self, settings: Settings, memo: Option<Rc<str>>) {
        let Some(index) = self.index(settings.mode) else { return };
        if index + 1 == self.places.len() && sets_the_problem(&settings) {
            self.problem = settings.problem.clone();
        }
        let place = &mut self.places[index];
        if (&place.settings, &place.memo) != (&settings, &memo) {
            self.revision += 1;
            (place.settings, place.memo, place.revision) = (settings, memo, self.revision);
        }
    }

    /// Takes up settings that a mode has asked for. If they are another mode's, that is a hand-over.
    pub fn go(&mut self, settings: Settings) {
        let from = self.settings().mode;
        if settings.mode == from {
            return self.show(settings);
        }
        self.show(settings);
        self.here_mut().origin = Some(from);
        let (problem, left) = (self.problem.clone(), self.places.len() - 2);
        self.places[left].left_with = Some(problem);
    }

    /// Takes up settings that the host page has set.
    pub fn follow_host(&mut self, settings: Settings) {
        let changes_mode = settings.mode != self.settings().mode;
        self.show(settings);
        self.here_mut().origin.take_if(|_| changes_mode);
    }

    /// Where a mode's tab leads: back to its own work, unless the problem has changed since.
    /// `first_game` is where Play opens when it has neither.
    pub fn tab(&self, mode: ModeName, first_game: fn(&Settings) -> Settings) -> Settings {
        let now = self.settings();
        let Some(place) = self.place(mode) else { return self.first_visit(mode, first_game) };
        let mut settings = place.settings.clone().looking_like(now);
        if !self.is_current(place) {
            settings.level = None;
            settings.set_problem(self.problem.clone());
        }
        settings
    }

    /// Where a mode's tab leads when it has no work of its own, as in a new window.
    pub fn first_visit(&self, mode: ModeName, first_game: fn(&Settings) -> Settings) -> Settings {
        let fresh = Settings { problem: self.problem.clone(), ..self.settings().for_mode(mode) };
        match mode {
            ModeName::Play if fresh.problem.is_plain() => first_game(&fresh),
            ModeName::Compare => Settings { stop_at_solution: true, ..fresh },
            ModeName::Learn | ModeName::Run => {
                Settings { problem: Problem::empty(mode.default_size()), ..fresh }
            }
            _ => fresh,
        }
    }

    /// Goes where [`Journey::tab`] said.
    pub fn follow_tab(&mut self, settings: Settings) {
        let is_own_work = self.place(settings.mode).is_some_and(|place| self.is_current(place));
        self.show(settings);
        self.here_mut().origin.take_if(|_| !is_own_work);
    }

    /// The game that a watched board joins: the one that it came from, or else free play.
    pub fn game_to_take_over(&self) -> Settings {
        let now = self.settings();
        let game = self.place(ModeName::Play).filter(|game| {
            self.origin() == Some(ModeName::Play) && game.left_with.as_ref() == Some(&now.problem)
        });
        game.map(|game| game.settings.clone().looking_like(now)).unwrap_or_else(|| {
            let blocked = Problem::new(now.size(), &[], &now.problem.blocked().to_vec());
            let problem = blocked.unwrap_or(Problem::empty(now.size()));
            Settings { problem, ..now.for_mode(ModeName::Play) }
        })
    }

    /// Goes to an entry of the history, after Back, Forward or a reload. `kept` is the journey as that
    /// entry or the closing page recorded it; whatever is newer there is taken in.
    pub fn resume(
        &mut self,
        address: &str,
        link: &Pairs,
        kept: Option<Journey>,
    ) -> Vec<SettingError> {
        let look = self.settings().clone();
        for place in kept.into_iter().flat_map(|kept| kept.places) {
            self.revision = self.revision.max(place.revision);
            match self.index(place.settings.mode) {
                Some(index) if self.places[index].revision < place.revision => {
                    self.places[index] = place
                }
                Some(_) => {}
                None => self.places.insert(0, place),
            }
        }
        let (linked, mut errors) = Settings::read(link);
        let own = self.place(linked.mode).filter(|place| place.address.as_deref() == Some(address));
        let settings = own.map_or(linked.clone(), |place| place.settings.clone());
        // A complaint about the address stands only while the viewer has not moved on from it.
        errors.retain(|_| settings.clone().looking_like(&linked) == linked);
        self.show(Settings {
            theme: look.theme,
            labels: look.labels,
            present: look.present,
            ..settings
        });
        self.here_mut().address = Some(address.to_owned());
        errors
    }

    /// The journey that a page opening at `address` takes up, unless this is a first visit. `entry` is
    /// the record in its history entry, and `left` the one that the tab's last page left as it closed.
    ///
    /// If the address is written while a reload is under way, Chromium opens the earlier address with
    /// an empty entry. So a reload relies on neither.
    pub fn reopened(
        address: &str,
        was_reloaded: bool,
        entry: Option<&str>,
        left: Option<&str>,
    ) -> Option<Journey> {
        let is_the_same_page = |left: &Journey| {
            was_reloaded || (entry.is_some() && left.here().address.as_deref() == Some(address))
        };
        let Some(mut left) = left.and_then(Journey::from_record).filter(is_the_same_page) else {
            return Journey::from_record(entry?);
        };
        left.here_mut().address = Some(address.to_owned());
        Some(left)
    }

    /// The visitor has chosen the theme or the labels. Gives the text to store for later visits.
    pub fn choose_look(&mut self) -> &str {
        let Settings { theme, labels, .. } = *self.settings();
        self.preference = Settings { theme, labels, ..Settings::default() }.query();
        &self.preference
    }

    /// Takes up a look that the visitor has chosen elsewhere since this journey last saw it.
    pub fn follow_preference(&mut self, stored: &str) {
        let (preferred, errors) = Settings::read(&Pairs::from_query(stored));
        if stored != self.preference && !stored.is_empty() && errors.is_empty() {
            self.preference = stored.to_owned();
            let Settings { theme, labels, .. } = preferred;
            self.show(Settings { theme, labels, ..self.settings().clone() });
        }
    }

    fn is_current(&self, place: &Place) -> bool {
        let own = &place.settings;
        !own.mode.takes_problem()
            || own.problem == self.problem
            || place.left_with.as_ref() == Some(&self.problem)
            || (own.is_puzzle() && self.problem.is_plain())
    }

    fn show(&mut self, settings: Settings) {
        self.revision += 1;
        if let Some(left) =
            self.places.last_mut().filter(|left| left.settings.mode != settings.mode)
        {
            (left.left_with, left.revision) = (Some(self.problem.clone()), self.revision);
        }
        if sets_the_problem(&settings) {
            self.problem = settings.problem.clone();
        }
        let revision = self.revision;
        let place = match self.index(settings.mode) {
            Some(index) => Place { settings, revision, ..self.places.remove(index) },
            None => Place {
                settings,
                revision,
                memo: None,
                origin: None,
                left_with: None,
                address: None,
            },
        };
        self.places.push(place);
    }

    fn index(&self, mode: ModeName) -> Option<usize> {
        self.places.iter().position(|place| place.settings.mode == mode)
    }

    fn place(&self, mode: ModeName) -> Option<&Place> {
        Some(&self.places[self.index(mode)?])
    }

    fn here(&self) -> &Place {
        self.places.last().expect("a journey begins somewhere")
    }

    pub(super) fn here_mut(&mut self) -> &mut Place {
        self.places.last_mut().expect("a journey begins somewhere")
    }
}

/// The lesson, a program and a puzzle bring boards of their own, which tabs do not carry.
fn sets_the_problem(settings: &Settings) -> bool {
    settings.mode.takes_problem() && !settings.is_puzzle()
}

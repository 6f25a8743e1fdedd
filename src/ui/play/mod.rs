//! The `play` mode: the puzzle, by hand.

mod album;
mod aside;
mod calendar;
mod clock_face;
mod controls;
mod games;
mod result;
mod screen;
mod transfer;

pub use games::landing;

use crate::board::{Problem, Size, Square};
use crate::browser::clock::{DeviceClock, Slice};
use crate::browser::storage::{self, Watcher};
use crate::browser::{js, visibility};
use crate::figure::{Gesture, Scene};
use crate::game::{Action, Choice, Clock, Day, Family, PuzzleId, Saves, Session, Source, Win};
use crate::settings::{Daily, Save, Settings};
use crate::sliced::Sliced;
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use gloo_events::EventListener;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::JsValue;
use yew::{Html, NodeRef};

/// The game that the settings ask for.
enum Table {
    Making(Size, Sliced<Problem>),
    Open(Box<Session>),
}

struct Play {
    choice: Choice,
    save: Save,
    saves: Rc<Saves>,
    table: Table,
    /// A board from `watch`, until there is a game to put it in.
    handed: Option<Vec<Square>>,
    /// Whether this is the mode on show.
    showing: bool,
    /// Whether a press makes a cross instead of a queen.
    crossing: bool,
    /// The queen that has just been put down, and a count that tells one landing from the next.
    landed: Option<(Square, usize)>,
    landings: usize,
    /// A day in the month that the calendar has been turned to.
    month: Option<Day>,
    /// The collection's families. Listing them takes longer than a move should.
    album: Vec<Family>,
    /// What came of the latest import or export.
    transfer: Option<Result<String, String>>,
    controls: NodeRef,
    /// How long the session has been busy.
    waited_ms: f64,
    watcher: Watcher,
    _page_watchers: Vec<EventListener>,
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    let (choice, save) = (cx.settings.game(DeviceClock.today()), cx.settings.save.clone());
    let saves = storage::saves(&save);
    let refresh = cx.handle.on(|play: &mut Play, _| play.refresh());
    let shown = cx.handle.with(|play: &mut Play, _, shown| play.set_in_sight(shown));
    let mut play = Play {
        table: Table::new(&saves, &choice),
        choice,
        save,
        saves,
        handed: None,
        showing: false,
        crossing: false,
        landed: None,
        landings: 0,
        month: None,
        album: Vec::new(),
        transfer: None,
        controls: NodeRef::default(),
        waited_ms: 0.0,
        watcher: Watcher::new(move || refresh.emit(())),
        _page_watchers: visibility::watch_page(move |is_shown| shown.emit(is_shown)),
    };
    play.list_album();
    Box::new(play)
}

impl Table {
    fn new(saves: &Rc<Saves>, choice: &Choice) -> Table {
        match &choice.source {
            Source::Problem(problem) => Table::open(saves, choice, problem),
            Source::Puzzle(puzzle) => match puzzle.make() {
                Some(making) => Table::Making(puzzle.size(), making),
                None => Table::open(saves, choice, &Problem::empty(puzzle.size())),
            },
        }
    }

    fn open(saves: &Rc<Saves>, choice: &Choice, problem: &Problem) -> Table {
        let clock = Rc::new(DeviceClock);
        Table::Open(Box::new(Session::open(saves.clone(), clock, choice.clone(), problem)))
    }
}

impl Play {
    fn session(&self) -> Option<&Session> {
        match &self.table {
            Table::Open(session) => Some(session),
            Table::Making(..) => None,
        }
    }

    /// Does something to the game, if it is open, and lets other boards know.
    fn change<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        let Table::Open(session) = &mut self.table else { return None };
        self.watcher.tell_others();
        Some(change(session))
    }

    fn act(&mut self, cx: &mut Context, action: Action) {
        let had_queen = |play: &Play, square| {
            play.session().is_some_and(|session| session.game().queens().contains(&square))
        };
        let target = match action {
            Action::Queen(at) | Action::Drag { to: at, .. } if !had_queen(self, at) => Some(at),
            _ => None,
        };
        if let Some(win) = self.change(|session| session.act(&action)).flatten() {
            cx.emit("solved", win_detail(&win));
            self.list_album();
        }
        self.landings += 1;
        self.landed = target.filter(|&at| had_queen(self, at)).map(|at| (at, self.landings));
        self.catch_up(Slice::start());
    }

    fn gesture(&mut self, cx: &mut Context, gesture: Gesture) {
        let holds_queen =
            |square| self.session().is_some_and(|it| it.game().queens().contains(&square));
        let action = match gesture {
            Gesture::Press(at) if !self.crossing || holds_queen(at) => Action::Queen(at),
            Gesture::Press(at) | Gesture::Mark(at) => Action::Cross(at),
            Gesture::Drag { from, to } => Action::Drag { from, to },
            Gesture::Lift(at) if holds_queen(at) => Action::Queen(at),
            Gesture::Lift(_) => return,
            Gesture::Swipe(squares) => Action::Swipe(squares),
        };
        // Crosses are not drawn on a solved board, so making them would only hide the win from Undo.
        if !(self.is_solved() && matches!(action, Action::Cross(_) | Action::Swipe(_))) {
            self.act(cx, action);
        }
    }

    /// Another board or tab has saved something.
    fn refresh(&mut self) {
        if let Table::Open(session) = &mut self.table {
            session.refresh();
            self.list_album();
            self.catch_up(Slice::start());
        }
    }

    fn set_in_sight(&mut self, page_is_shown: bool) {
        let in_sight = self.showing && page_is_shown;
        self.change(|session| session.set_in_sight(in_sight));
    }

    fn list_album(&mut self) {
        let free_play = self.session().filter(|session| session.game().problem().is_plain());
        let album = free_play.map(|it| it.collection().album(it.game().problem().size()));
        self.album = album.unwrap_or_default();
    }

    /// Does what work it can in this slice. Most is over at once, and so is never seen waiting.
    fn catch_up(&mut self, slice: Slice) {
        if let Table::Making(_, making) = &mut self.table {
            let Poll::Ready(problem) = slice.work(|| making.work()) else { return };
            self.table = Table::open(&self.saves, &self.choice, &problem);
            self.set_in_sight(visibility::is_page_shown());
        }
        if let Some(queens) = self.handed.take() {
            self.change(|session| session.act(&Action::Arrange(queens)));
        }
        if let Table::Open(session) = &mut self.table
            && session.is_busy()
            && slice.work(|| session.work()).is_ready()
        {
            self.watcher.tell_others();
        }
    }

    fn is_solved(&self) -> bool {
        self.session().is_some_and(|session| session.game().solution().is_some())
    }

    /// The game that these settings ask for. Midnight does not take away one that is under way.
    fn choice_of(&self, settings: &Settings) -> Choice {
        let under_way = self.choice.day().filter(|_| settings.day == Some(Daily::Today));
        let under_way = under_way.filter(|_| self.is_under_way());
        settings.game(under_way.unwrap_or(DeviceClock.today()))
    }

    fn is_under_way(&self) -> bool {
        self.session().is_some_and(|session| session.game().is_timed())
    }
}

fn win_detail(win: &Win) -> JsValue {
    js::object(&[
        ("n", win.solution.size().get().into()),
        ("queens", js::squares(&win.solution.queens())),
        ("hints", win.hints.into()),
        ("seconds", win.seconds.into()),
        ("day", win.day.map_or(JsValue::NULL, |day| day.to_string().into())),
    ])
}

impl Mode for Play {
    fn configure(&mut self, cx: &mut Context) {
        let choice = self.choice_of(cx.settings);
        if (&choice, &cx.settings.save) != (&self.choice, &self.save) {
            self.set_in_sight(false);
            if cx.settings.save != self.save {
                self.save = cx.settings.save.clone();
                self.saves = storage::saves(&self.save);
            }
            self.table = Table::new(&self.saves, &choice);
            (self.choice, self.landed, self.month, self.crossing) = (choice, None, None, false);
            self.list_album();
        }
        self.showing = true;
        self.set_in_sight(visibility::is_page_shown());
        self.handed = cx.handed.take();
        self.catch_up(Slice::start());
    }

    fn record(&self, settings: &mut Settings) {
        if let Some(day) = self.choice.day() {
            settings.problem = Problem::empty(PuzzleId::Daily(day).size());
            settings.position.clear();
            // From the first move, a reload must lead to this puzzle even when it is no longer today's.
            if self.is_under_way() || day != DeviceClock.today() {
                settings.day = Some(Daily::On(day));
            }
        }
    }

    fn leave(&mut self) {
        (self.showing, self.landed) = (false, None);
        self.set_in_sight(false);
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(match &self.table {
            Table::Open(session) => Scene::of_game(session, settings.labels, settings.attacks),
            Table::Making(size, _) => Scene::empty(*size, settings.labels),
        })
    }

    fn report(&self) -> Report {
        let queens = self.session().map(|it| it.game().position().queens).unwrap_or_default();
        Report { queens, finished: self.is_solved(), ..Report::default() }
    }

    fn activity(&self) -> Activity {
        match self.session().map(Session::is_busy) {
            None => Activity::Loading,
            Some(true) => Activity::Working,
            Some(false) => Activity::Idle,
        }
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, _: &mut Context) -> bool {
        let look = |play: &Play| {
            (screen::is_slow(play), play.session().map(|it| it.announcement().clone()))
        };
        let before = look(self);
        self.waited_ms += elapsed_ms;
        self.catch_up(slice);
        look(self) != before
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let action = match (key.control, key.name.as_str(), key.shift) {
            (true, "z" | "Z", false) => Action::Undo(1),
            (true, "z" | "Z", true) | (true, "y" | "Y", false) => Action::Redo,
            _ => return false,
        };
        self.act(cx, action);
        true
    }
}

/// An element that is taken off its page keeps the time on its clock.
impl Drop for Play {
    fn drop(&mut self) {
        self.set_in_sight(false);
    }
}

//! The `play` mode: the puzzle, by hand.

mod album;
mod controls;
mod scene;
mod screen;

use crate::board::{Problem, Square};
use crate::browser::clock::Slice;
use crate::browser::{js, storage};
use crate::figure::Scene;
use crate::game::{Action, Announcement, Level, Session, puzzle};
use crate::settings::{Daily, ModeName, Settings};
use crate::sliced::{Sliced, ready};
use crate::ui::board::Gesture;
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use gloo_events::EventListener;
use std::rc::Rc;
use yew::{Html, NodeRef};

/// The settings that say which game this is.
#[derive(PartialEq)]
struct Choice {
    problem: Problem,
    puzzle: Option<(Level, u32)>,
    position: Vec<Square>,
}

impl Choice {
    fn of(settings: &Settings) -> Choice {
        Choice {
            problem: settings.problem.clone(),
            puzzle: settings.level.map(|level| (level, settings.seed)),
            position: settings.position.clone(),
        }
    }
}

fn chosen_puzzle(settings: &Settings) -> Option<Sliced<Problem>> {
    puzzle(settings.size(), settings.level?, settings.seed)
}

struct Play {
    choice: Choice,
    /// The game of the last choice, while the puzzle for this one is being made.
    session: Session,
    making: Option<Sliced<Problem>>,
    /// A board from `watch`, until there is a game to put it in.
    handed: Option<Vec<Square>>,
    /// Whether a press makes a cross instead of a queen.
    crossing: bool,
    controls: NodeRef,
    /// How long the session has been busy.
    waited_ms: f64,
    _finds: Option<[EventListener; 2]>,
}

/// Where the Play tab leads from `from`, the first time that it is pressed.
pub fn landing(from: &Settings) -> Settings {
    let day = from.problem.is_plain().then_some(Daily::Today);
    Settings { day, ..from.for_mode(ModeName::Play) }
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    let handle = cx.handle.clone();
    let refresh = move || handle.update(|play: &mut Play, _| play.session.refresh());
    Box::new(Play {
        choice: Choice::of(cx.settings),
        session: Session::open(storage::saves(), &cx.settings.problem, &cx.settings.position),
        making: chosen_puzzle(cx.settings),
        handed: None,
        crossing: false,
        controls: NodeRef::default(),
        waited_ms: 0.0,
        _finds: storage::watch_finds(Rc::new(refresh)),
    })
}

impl Play {
    fn act(&mut self, cx: &mut Context, action: Action) {
        if self.making.is_some() {
            return;
        }
        if let Some(win) = self.session.act(&action) {
            let detail = [
                ("n", win.solution.size().get().into()),
                ("queens", js::squares(&win.solution.queens())),
                ("hints", win.hints.into()),
            ];
            cx.emit("solved", js::object(&detail));
            storage::announce_find();
        }
        self.catch_up(cx.settings, Slice::start());
    }

    fn gesture(&mut self, cx: &mut Context, gesture: Gesture) {
        let holds_queen = |square| self.session.game().queens().contains(&square);
        let action = match gesture {
            Gesture::Press(square) if !self.crossing || holds_queen(square) => {
                Action::Queen(square)
            }
            Gesture::Press(square) | Gesture::Mark(square) => Action::Cross(square),
            Gesture::Drag { from, to } => Action::Drag { from, to },
        };
        self.act(cx, action);
    }

    /// Does what work it can in this slice. Most is over at once, and so is never seen waiting.
    fn catch_up(&mut self, settings: &Settings, slice: Slice) {
        if let Some(making) = &mut self.making {
            let Some(problem) = ready(slice.work(|| making.work())) else { return };
            self.making = None;
            self.session = Session::open(storage::saves(), &problem, &settings.position);
        }
        if let Some(queens) = self.handed.take() {
            self.session.act(&Action::Arrange(queens));
        }
        if slice.work(|| self.session.work()).is_ready() {
            self.waited_ms = 0.0;
        }
    }

    fn is_solved(&self) -> bool {
        self.making.is_none()
            && matches!(
                self.session.announcement(),
                Announcement::Naming(_) | Announcement::Solved { .. }
            )
    }
}

impl Mode for Play {
    fn configure(&mut self, cx: &mut Context) {
        let (settings, choice) = (cx.settings, Choice::of(cx.settings));
        if self.choice != choice {
            self.choice = choice;
            self.making = chosen_puzzle(settings);
            if self.making.is_none() {
                self.session =
                    Session::open(storage::saves(), &settings.problem, &settings.position);
            }
        }
        self.handed = cx.handed.take();
        self.catch_up(settings, Slice::start());
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(scene::of(self, settings))
    }

    fn report(&self) -> Report {
        let game = self.making.is_none().then(|| self.session.game());
        let queens = game.map(|game| game.position().queens).unwrap_or_default();
        Report { queens, finished: self.is_solved(), ..Report::default() }
    }

    fn activity(&self) -> Activity {
        match (&self.making, self.session.is_busy()) {
            (Some(_), _) => Activity::Loading,
            (None, true) => Activity::Working,
            (None, false) => Activity::Idle,
        }
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, cx: &mut Context) -> bool {
        let was_slow = screen::is_slow(self);
        self.waited_ms += elapsed_ms;
        self.catch_up(cx.settings, slice);
        screen::is_slow(self) != was_slow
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

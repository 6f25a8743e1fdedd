//! One element's settings and modes, and the moves between them.

use crate::board::{Problem, Square};
use crate::settings::{ModeName, Pairs, SettingError, Settings};
use crate::ui::mode::{Context, Handle, Mode, Request};
use crate::ui::{check, compare, count, learn, play, quiz, run, solutions, watch};
use wasm_bindgen::JsValue;

/// What is open over the mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Preferences,
    Share,
}

struct Slot {
    mode: Box<dyn Mode>,
    /// The mode's settings as they last stood.
    settings: Settings,
}

pub struct Model {
    pub handle: Handle,
    /// The modes opened so far. The last one is showing.
    slots: Vec<Slot>,
    pub errors: Vec<SettingError>,
    pub overlay: Option<Overlay>,
    /// Events to fire once nothing is borrowed, because their listeners may call back.
    pub events: Vec<(&'static str, JsValue)>,
    /// The problem that `play` last handed to `watch`.
    handed_to_watch: Option<Problem>,
    requests: Vec<Request>,
}

fn open(cx: &mut Context) -> Box<dyn Mode> {
    match cx.settings.mode {
        ModeName::Watch => watch::open(cx),
        ModeName::Play => play::open(cx),
        ModeName::Solutions => solutions::open(cx),
        ModeName::Count => count::open(cx),
        ModeName::Compare => compare::open(cx),
        ModeName::Quiz => quiz::open(cx),
        ModeName::Check => check::open(cx),
        ModeName::Learn => learn::open(cx),
        ModeName::Run => run::open(cx),
    }
}

impl Model {
    pub fn new(handle: Handle, pairs: &Pairs) -> Model {
        let mut model = Model {
            handle,
            slots: Vec::new(),
            errors: Vec::new(),
            overlay: None,
            events: Vec::new(),
            handed_to_watch: None,
            requests: Vec::new(),
        };
        model.read(pairs);
        model
    }

    fn showing(&self) -> &Slot {
        self.slots.last().expect("a mode is opened when the model is made")
    }

    pub fn settings(&self) -> &Settings {
        &self.showing().settings
    }

    pub fn mode(&self) -> &dyn Mode {
        &*self.showing().mode
    }

    /// The message about bad settings.
    pub fn error(&self) -> Option<String> {
        let messages: Vec<_> = self.errors.iter().map(SettingError::to_string).collect();
        (!messages.is_empty()).then(|| messages.join(" "))
    }

    /// Takes up settings that came as text.
    pub fn read(&mut self, pairs: &Pairs) {
        let (settings, errors) = Settings::read(pairs);
        self.go(settings);
        self.errors = errors;
    }

    pub fn go(&mut self, settings: Settings) {
        self.arrive(settings, None);
        self.serve_requests();
    }

    /// Where a tab leads: back to the mode's own work, unless the size has changed since.
    pub fn tab(&self, mode: ModeName) -> Settings {
        let now = self.settings();
        match self.left_at(mode).filter(|left| left.size() == now.size()) {
            Some(left) => left.clone().looking_like(now),
            None => now.for_mode(mode),
        }
    }

    /// Lets the mode on show act.
    pub fn act<T>(&mut self, act: impl FnOnce(&mut dyn Mode, &mut Context) -> T) -> T {
        let result = self.act_at(self.slots.len() - 1, None, act);
        self.serve_requests();
        result
    }

    pub fn act_on_all(&mut self, act: &mut dyn FnMut(&mut dyn Mode, &mut Context)) {
        for index in 0..self.slots.len() {
            self.act_at(index, None, &mut *act);
        }
        self.serve_requests();
    }

    fn act_at<T>(
        &mut self,
        index: usize,
        handed: Option<Vec<Square>>,
        act: impl FnOnce(&mut dyn Mode, &mut Context) -> T,
    ) -> T {
        let Slot { mode, settings } = &mut self.slots[index];
        let mut cx = Context {
            settings,
            handle: &self.handle,
            handed,
            memo: None,
            requests: &mut self.requests,
        };
        let result = act(&mut **mode, &mut cx);
        mode.record(settings);
        result
    }

    /// A mode's settings as they last stood, if it has been opened.
    pub fn left_at(&self, mode: ModeName) -> Option<&Settings> {
        self.slots.iter().map(|slot| &slot.settings).find(|settings| settings.mode == mode)
    }

    fn arrive(&mut self, settings: Settings, handed: Option<Vec<Square>>) {
        self.errors.clear();
        if let Some(slot) = self.slots.last_mut().filter(|slot| slot.settings.mode != settings.mode)
        {
            if (slot.settings.mode, settings.mode) == (ModeName::Play, ModeName::Watch) {
                self.handed_to_watch = Some(settings.problem.clone());
            }
            slot.mode.leave();
            slot.mode.record(&mut slot.settings);
            self.overlay = None;
        }
        let mode = match self.slots.iter().position(|slot| slot.settings.mode == settings.mode) {
            Some(index) => self.slots.remove(index).mode,
            None => {
                let (handle, requests) = (&self.handle, &mut self.requests);
                open(&mut Context {
                    settings: &settings,
                    handle,
                    handed: None,
                    memo: None,
                    requests,
                })
            }
        };
        self.slots.push(Slot { mode, settings });
        self.act_at(self.slots.len() - 1, handed, |mode, cx| mode.configure(cx));
    }

    /// The game that a watched board joins: the one it came from, or else free play.
    fn game_to_take_over(&self) -> Settings {
        let now = self.settings();
        let came_from_play = self.handed_to_watch.as_ref() == Some(&now.problem);
        match self
            .left_at(ModeName::Play)
            .filter(|left| came_from_play && left.size() == now.size())
        {
            Some(left) => left.clone().looking_like(now),
            None => {
                let blocked = now.problem.blocked().to_vec();
                let problem =
                    Problem::new(now.size(), &[], &blocked).unwrap_or(Problem::empty(now.size()));
                Settings { problem, ..now.for_mode(ModeName::Play) }
            }
        }
    }

    fn serve_requests(&mut self) {
        while !self.requests.is_empty() {
            match self.requests.remove(0) {
                Request::Go(settings, _) => self.arrive(*settings, None),
                Request::TakeOver(queens) => self.arrive(self.game_to_take_over(), Some(queens)),
                Request::Emit(kind, detail) => self.events.push((kind, detail)),
            }
        }
    }
}

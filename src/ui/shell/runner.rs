//! Runs one element: every change to its model goes through here, and so does its one clock.

use super::host::Host;
use super::model::Model;
use super::place::Place;
use crate::browser::clock::{self, Slice};
use crate::browser::runtime;
use crate::settings::{ModeName, Pairs, Settings};
use crate::ui::mode::{Activity, Context, Handle, Mode, Owner};
use gloo_timers::callback::Timeout;
use js_sys::Function;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::JsValue;
use yew::Callback;

const FRAME_MS: f64 = 16.0;

pub struct Runner {
    me: Weak<Runner>,
    pub host: Host,
    pub model: RefCell<Model>,
    pub redraw: RefCell<Callback<()>>,
    /// Those waiting for the element's `ready`.
    pub waiting: RefCell<Vec<Function>>,
    pub on_screen: Cell<bool>,
    /// The next tick. There is none while the mode is idle.
    clock: RefCell<Option<Timeout>>,
    ticked_at: Cell<f64>,
    place: RefCell<Place>,
    /// What the latest `step` event said of the search.
    announced: Cell<Option<(u64, bool, usize)>>,
}

impl Runner {
    pub fn new(host: Host, pairs: &Pairs) -> Rc<Runner> {
        let runner = Rc::new_cyclic(|me: &Weak<Runner>| {
            let model = Model::new(Handle(me.clone()), pairs);
            Runner {
                me: me.clone(),
                host,
                place: Place::at(model.settings()).into(),
                model: model.into(),
                redraw: RefCell::default(),
                waiting: RefCell::default(),
                on_screen: Cell::new(true),
                clock: RefCell::default(),
                ticked_at: Cell::default(),
                announced: Cell::default(),
            }
        });
        runner.update(&mut |_| {});
        runner
    }

    /// Changes the model, and then everything that follows from it.
    pub fn update(&self, change: &mut dyn FnMut(&mut Model)) {
        if !runtime::has_crashed() {
            change(&mut self.model.borrow_mut());
            self.publish(true);
            self.wind_clock();
        }
    }

    /// The address has changed by itself, through Back or Forward.
    pub fn follow_history(&self) {
        self.update(&mut |model| {
            model.read(&self.host.opening_pairs());
            self.place.replace(Place::at(model.settings()));
        });
    }

    /// Called after each render, so that `ready` settles on a board that is already drawn.
    pub fn rendered(&self) {
        if self.activity() != Activity::Loading {
            self.release_waiting();
        }
    }

    pub fn release_waiting(&self) {
        for resolve in self.waiting.take() {
            let _ = resolve.call0(&JsValue::NULL);
        }
    }

    fn activity(&self) -> Activity {
        self.model.borrow().mode().activity()
    }

    fn wind_clock(&self) {
        let wait = match self.activity() {
            Activity::Animating if self.on_screen.get() => FRAME_MS,
            Activity::Working | Activity::Loading => 0.0,
            _ => return drop(self.clock.take()),
        };
        if self.clock.borrow().is_none() {
            let now = clock::now();
            // A clock that was stopped starts from now; one that is running allows for its tick.
            let spent = now - self.ticked_at.get();
            let spent = if spent < 4.0 * FRAME_MS { spent } else { 0.0 };
            self.ticked_at.set(now - spent);
            let me = self.me.clone();
            let tick = move || me.upgrade().as_deref().map_or((), Runner::tick);
            self.clock.replace(Some(Timeout::new((wait - spent).max(0.0).ceil() as u32, tick)));
        }
    }

    fn tick(&self) {
        if runtime::has_crashed() {
            return;
        }
        self.clock.take();
        let (now, before) = (clock::now(), self.activity());
        let elapsed = now - self.ticked_at.replace(now);
        let slice =
            if before == Activity::Animating { Slice::between_frames() } else { Slice::start() };
        let changed = self.model.borrow_mut().act(|mode, cx| mode.tick(elapsed, slice, cx));
        if changed || self.activity() != before {
            let playing = self.model.borrow().mode().report().playing;
            self.publish(!playing && self.activity() != Activity::Loading);
        }
        self.wind_clock();
    }

    /// Shows a change: on screen, to listeners and, if `in_address`, in the page's address.
    fn publish(&self, in_address: bool) {
        let events = std::mem::take(&mut self.model.borrow_mut().events);
        {
            let model = self.model.borrow();
            let settings = model.settings();
            self.host.bridge.remember(&settings.query());
            // A bad value stays in the address, where it can be put right.
            if in_address && self.host.is_page && model.errors.is_empty() {
                self.place.borrow_mut().follow(&model);
            }
            let report = model.mode().report();
            let state = (report.step, report.playing, settings.size().get());
            let state = (settings.mode == ModeName::Watch).then_some(state);
            if self.announced.replace(state).is_some_and(|old| state.is_some_and(|new| new != old))
            {
                self.host.bridge.stepped();
            }
        }
        self.redraw.borrow().clone().emit(());
        for (kind, detail) in events {
            self.host.emit(kind, detail);
        }
    }
}

impl Owner for Runner {
    fn with_modes(&self, act: &mut dyn FnMut(&mut dyn Mode, &mut Context)) {
        self.update(&mut |model| model.act_on_all(act));
    }

    fn change_settings(&self, change: &mut dyn FnMut(&mut Settings)) {
        self.update(&mut |model| {
            let mut settings = model.settings().clone();
            change(&mut settings);
            model.go(settings);
        });
    }
}

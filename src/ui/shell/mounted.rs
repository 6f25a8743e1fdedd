//! An app mounted in an element: its runner, its Yew tree and its listeners, all dropped together.

use super::host::{Bridge, Host};
use super::keys;
use super::model::Overlay;
use super::runner::Runner;
use super::tree::Tree;
use crate::browser::frame::{self, HeightReport, Slide};
use crate::browser::visibility::Visibility;
use crate::search::Command;
use crate::settings::{ModeName, Pairs, Settings};
use crate::ui::mode::Report;
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Function;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlElement};

pub struct Mounted {
    runner: Rc<Runner>,
    _tree: Tree,
    _listeners: Vec<EventListener>,
    _visibility: Option<Visibility>,
    _height: Option<HeightReport>,
}

impl Mounted {
    pub fn new(element: HtmlElement, container: Element, place: &str, bridge: Bridge) -> Mounted {
        let host = Host::new(element, bridge);
        let pairs = if place.is_empty() { host.opening_pairs() } else { Pairs::from_query(place) };
        let runner = Runner::new(host, &pairs);
        let tree = Tree::new(container, &runner);
        let watcher = runner.clone();
        let reports_height = runner.host.is_page && frame::is_framed();
        Mounted {
            _height: reports_height.then(|| HeightReport::start(&tree.container)).flatten(),
            _tree: tree,
            _listeners: listeners(&runner),
            _visibility: Visibility::watch(&runner.host.element, move |on_screen| {
                if watcher.on_screen.replace(on_screen) != on_screen {
                    watcher.update(&mut |_| {});
                }
            }),
            runner,
        }
    }

    pub fn attribute_changed(&self, name: &str) {
        self.runner.update(&mut |model| {
            let refused: Vec<_> = model.errors.iter().map(|error| error.name).collect();
            let mut pairs = model.settings().pairs();
            pairs.follow_attribute(name, &self.runner.host.attributes(), &refused);
            model.read(&pairs);
        });
    }

    pub fn when_ready(&self, resolve: Function) {
        self.runner.waiting.borrow_mut().push(resolve);
        self.runner.redraw.borrow().clone().emit(());
    }

    /// The settings, the mode's report, and the message about bad settings.
    pub fn state(&self) -> (Settings, Report, Option<String>) {
        let model = self.runner.model.borrow();
        (model.settings().clone(), model.mode().report(), model.error())
    }

    pub fn command(&self, command: Command) {
        self.runner.update(&mut |model| model.act(|mode, cx| mode.command(command, cx)));
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.runner.release_waiting();
    }
}

fn listeners(runner: &Rc<Runner>) -> Vec<EventListener> {
    let listen = |target: &EventTarget, kind: &'static str, act: fn(&Runner, &Event)| {
        let (runner, options) = (runner.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, kind, options, move |event| act(&runner, event))
    };
    let on_key = |runner: &Runner, event: &Event| {
        if runner.model.borrow().overlay == Some(Overlay::Share) {
            // The key may come from the preview, whose own shadow root hides the dialog around it.
            event.stop_propagation();
        } else if let Some(event) = event.dyn_ref() {
            keys::handle(runner, event);
        }
    };
    let Some(window) = web_sys::window() else { return Vec::new() };
    // The page obeys keys without a click first; an embedded element only while it has focus.
    let keys: &EventTarget = if runner.host.is_page { &window } else { &runner.host.element };
    let mut listeners = vec![listen(keys, "keydown", on_key)];
    if runner.host.is_page {
        listeners.push(listen(&window, "popstate", |runner, _| runner.follow_history()));
    }
    if frame::is_framed() {
        listeners.push(follow_slides(runner.clone(), &window));
    }
    listeners
}

/// Pauses when a deck leaves the frame's slide, and on its return resumes only what it paused.
fn follow_slides(runner: Rc<Runner>, window: &EventTarget) -> EventListener {
    let paused = Cell::new(false);
    EventListener::new(window, "message", move |event| {
        let pausable = || {
            let model = runner.model.borrow();
            // A count cannot be paused, only thrown away.
            model.mode().report().playing && model.settings().mode != ModeName::Count
        };
        let command = match frame::slide(event) {
            Some(Slide::Left) if pausable() => Command::Pause,
            Some(Slide::Entered) if paused.get() => Command::Play,
            _ => return,
        };
        paused.set(command == Command::Pause);
        runner.update(&mut |model| model.act(|mode, cx| mode.command(command, cx)));
    })
}

//! Local storage, which may be denied or full, and word of what other boards put in it.

use crate::game::{Refused, Saves, Store};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use web_sys::{Event, Storage, window};

/// Tells the other boards on this page what the `storage` event tells other tabs.
const FIND_EVENT: &str = "n-queens-find";

struct Local;

impl Local {
    fn storage() -> Result<Storage, Refused> {
        window().and_then(|window| window.local_storage().ok()?).ok_or(Refused)
    }
}

impl Store for Local {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Local::storage()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        Local::storage()?.set_item(key, text).map_err(|_| Refused)
    }
}

/// The page's one saves, so that what cannot be saved is still shared by its boards and modes.
pub fn saves() -> Rc<Saves> {
    thread_local!(static SAVES: Rc<Saves> = Rc::new(Saves::new(Box::new(Local))));
    SAVES.with(Rc::clone)
}

/// Calls `changed` when a collection may have grown, until the listeners are dropped.
pub fn watch_finds(changed: Rc<dyn Fn()>) -> Option<[EventListener; 2]> {
    let window = window()?;
    Some(["storage", FIND_EVENT].map(|kind| {
        let changed = changed.clone();
        EventListener::new(&window, kind, move |_| changed())
    }))
}

pub fn announce_find() {
    // Later, because the board that made the find listens too, and is still busy with it.
    let announce =
        || _ = window().zip(Event::new(FIND_EVENT).ok()).map(|(to, it)| to.dispatch_event(&it));
    Timeout::new(0, announce).forget();
}

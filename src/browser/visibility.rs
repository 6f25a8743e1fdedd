//! Whether an element is on screen, and whether its page is.

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, window};

/// Reports each time the element comes into view or leaves it, until dropped.
pub struct Visibility {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(Array)>,
}

impl Visibility {
    pub fn watch(element: &Element, changed: impl Fn(bool) + 'static) -> Option<Visibility> {
        let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            changed(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
        });
        let observer = IntersectionObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Visibility { observer, _callback: callback })
    }
}

impl Drop for Visibility {
    fn drop(&mut self) {
        // Reports already queued would otherwise reach a callback that no longer exists.
        self.observer.take_records();
        self.observer.disconnect();
    }
}

/// False while the tab is behind another, or the device is locked.
pub fn is_page_shown() -> bool {
    window().and_then(|window| window.document()).is_some_and(|document| !document.hidden())
}

/// Reports each time the page is shown, or is hidden or left, until the listeners are dropped.
pub fn watch_page(changed: impl Fn(bool) + Clone + 'static) -> Vec<EventListener> {
    let Some(window) = window() else { return Vec::new() };
    let Some(document) = window.document() else { return Vec::new() };
    let events: [(&web_sys::EventTarget, _); 3] =
        [(&document, "visibilitychange"), (&window, "pageshow"), (&window, "pagehide")];
    let listen = |(target, kind)| {
        let changed = changed.clone();
        EventListener::new(target, kind, move |_| changed(kind != "pagehide" && is_page_shown()))
    };
    events.map(listen).into()
}

//! Whether an element is on screen.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};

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

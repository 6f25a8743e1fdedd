//! The time, and slices of it short enough to leave the page smooth.

use std::task::Poll;
use wasm_bindgen::prelude::*;

/// The most that one piece of work takes before the page gets a turn.
const SLICE_MS: f64 = 8.0;
const ANIMATION_SLICE_MS: f64 = 4.0;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page or worker started.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

#[derive(Clone, Copy)]
pub struct Slice {
    ends: f64,
}

impl Slice {
    pub fn start() -> Slice {
        Slice { ends: now() + SLICE_MS }
    }

    /// A shorter one, for work whose results are drawn in every frame.
    pub fn between_frames() -> Slice {
        Slice { ends: now() + ANIMATION_SLICE_MS }
    }

    pub fn has_time(self) -> bool {
        now() < self.ends
    }

    /// Calls `work` at least once, and again until it has a result or the slice is used up.
    pub fn work<T>(self, mut work: impl FnMut() -> Poll<T>) -> Poll<T> {
        loop {
            let result = work();
            if result.is_ready() || !self.has_time() {
                return result;
            }
        }
    }
}

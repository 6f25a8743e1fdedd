//! The inside of a worker.

use crate::browser::clock::{Slice, now};
use crate::count::{Job, Runner, Task};
use js_sys::Array;
use std::task::Poll;
use wasm_bindgen::prelude::*;

/// How often a busy worker shows that it is alive.
const HEARTBEAT_MS: f64 = 250.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(message: &JsValue);
}

#[wasm_bindgen]
pub struct Counter(Runner);

#[wasm_bindgen]
impl Counter {
    #[wasm_bindgen(constructor)]
    pub fn new(task: &[u32]) -> Result<Counter, JsError> {
        let task = Task::from_numbers(task).ok_or_else(|| JsError::new("not a counting task"))?;
        Ok(Counter(Runner::new(task)))
    }

    /// Does the jobs, and posts `[solutions, unchanged, ms]`. Until then it posts `null`.
    pub fn run(&mut self, jobs: &[u32]) {
        let jobs: Vec<Job> = jobs.iter().map(|&number| Job::from_number(number)).collect();
        let started = now();
        let mut beat = started;
        self.0.start(&jobs);
        let tally = loop {
            // Reading the clock costs as much as a small slice, so it is read once for several.
            let several =
                || (0..16).find_map(|_| self.0.advance()).map_or(Poll::Pending, Poll::Ready);
            if let Poll::Ready(tally) = Slice::start().work(several) {
                break tally;
            }
            if now() - beat > HEARTBEAT_MS {
                beat = now();
                post(&JsValue::NULL);
            }
        };
        let [solutions, unchanged] =
            [tally.solutions, tally.unchanged].map(crate::browser::js::number);
        post(&Array::of3(&solutions, &unchanged, &(now() - started).into()));
    }
}

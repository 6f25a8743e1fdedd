//! Keeping the address in step with the viewer, without writing it too often.

use super::model::Model;
use crate::browser::{address, clock, frame};
use crate::settings::{ModeName, Settings};
use gloo_timers::callback::Timeout;

/// Safari refuses more than a hundred writes in thirty seconds.
const QUIET_MS: f64 = 320.0;

pub struct Place {
    mode: ModeName,
    /// The query that the address shows, or will once `pending` has run.
    query: String,
    written_at: f64,
    pending: Option<Timeout>,
}

impl Place {
    /// The address stands for these settings already, however it spells them.
    pub fn at(settings: &Settings) -> Place {
        Place { mode: settings.mode, query: settings.query(), written_at: f64::MIN, pending: None }
    }

    /// Another mode is a new entry in the history; a step or a size is not.
    pub fn follow(&mut self, model: &Model) {
        let settings = model.settings();
        let query = settings.query();
        if query == self.query {
            return;
        }
        let now = clock::now();
        // A frame shares its parent's history, which is not ours to fill.
        if settings.mode != self.mode && !frame::is_framed() {
            // Back should lead to where the other mode was left, even if it was playing until then.
            self.pending = None;
            if let Some(left) = model.left_at(self.mode) {
                address::write(&left.query(), false);
            }
            address::write(&query, true);
            self.written_at = now;
        } else if now >= self.written_at + QUIET_MS {
            self.pending = None;
            address::write(&query, false);
            self.written_at = now;
        } else {
            if self.written_at <= now {
                self.written_at += QUIET_MS;
            }
            let query = query.clone();
            let wait = (self.written_at - now) as u32;
            self.pending = Some(Timeout::new(wait, move || address::write(&query, false)));
        }
        (self.mode, self.query) = (settings.mode, query);
    }
}

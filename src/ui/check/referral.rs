//! Texts that Check cannot help with, but Run can: a program, a log of moves, or an empty output.

use crate::trace::{TextKind, causes_of_empty_output};
use std::rc::Rc;

/// More than Run takes, so that Run is the one to say that a text is too long.
const MOST_BYTES: usize = 490_000;
/// Enough to tell what a text is.
const OPENING_BYTES: usize = 8_000;

pub struct Referral {
    pub sentence: &'static str,
    /// What to hand over, if it is the text itself.
    pub text: Option<Rc<str>>,
}

impl Referral {
    pub fn of(bytes: &[u8]) -> Option<Referral> {
        let up_to = |most: usize| String::from_utf8_lossy(&bytes[..bytes.len().min(most)]);
        let opening = up_to(OPENING_BYTES);
        if let Some(sentence) = causes_of_empty_output(&opening) {
            return Some(Referral { sentence, text: None });
        }
        let sentence = match TextKind::of(&opening)? {
            TextKind::Log => {
                "This looks like a log of moves. Run can replay it, and find its first wrong move."
            }
            TextKind::Source(_) => {
                "This looks like a program, and not its output. Run can show where its search goes wrong."
            }
        };
        Some(Referral { sentence, text: Some(up_to(MOST_BYTES).into()) })
    }
}

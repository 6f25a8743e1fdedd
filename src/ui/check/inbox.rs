//! The user's text, and how far it has got: loading, being read, being checked, or done with.

use super::Check;
use crate::browser::{js, upload};
use crate::check::Audit;
use crate::notation::{Alternative, Choices, Reader, Reading, opening, refuse_if_too_long};
use crate::ui::mode::Context;
use gloo_timers::callback::Timeout;
use js_sys::JsString;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::JsValue;
use yew::AttrValue;

/// A text area lays out all its text at once, so a longer text is kept out of it.
pub const MOST_SHOWN: usize = 20_000;
/// As much of a longer text as is shown.
const OPENING: usize = 2_000;
/// Typing is read once it has paused this long, so that half a list does not resize the board.
const PAUSE_MS: u32 = 350;

#[derive(Default)]
pub struct Inbox {
    /// What the text area holds.
    pub shown: AttrValue,
    /// Whether that is only the start of the text.
    pub abridged: bool,
    /// The name of the file being read, if it is one.
    pub file_name: Option<String>,
    pub state: State,
    pub alternatives: Vec<Alternative>,
    bytes: Rc<Vec<u8>>,
    /// Whether `bytes` came from outside the text area, which they fill once they have been read.
    incoming: bool,
    /// Tells the latest text from earlier ones that are still loading.
    ticket: u32,
    pause: Option<Timeout>,
}

#[derive(Default)]
pub enum State {
    #[default]
    Empty,
    Loading,
    Reading(Box<Reader>),
    /// With how the text was read, and the notes on that.
    Checking(Box<Audit>, String),
    Checked(Box<Audit>, String),
    Failed(String),
}

impl Inbox {
    pub fn audit(&self) -> Option<&Audit> {
        if let State::Checked(audit, _) = &self.state { Some(audit) } else { None }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.state, State::Reading(_) | State::Checking(..))
    }

    pub fn read(&mut self, choices: Choices) {
        self.state = State::Reading(Box::new(Reader::new(self.bytes.clone(), choices)));
    }

    /// Drops the work under way and its results, and keeps the text.
    pub fn cancel(&mut self) {
        let (shown, abridged, ticket) =
            (self.shown.clone(), self.abridged, self.ticket.wrapping_add(1));
        *self = Inbox { shown, abridged, ticket, ..Inbox::default() };
    }

    pub fn clear(&mut self) {
        self.cancel();
        (self.shown, self.abridged) = (AttrValue::default(), false);
    }

    pub fn step(&mut self) {
        self.state = match std::mem::take(&mut self.state) {
            State::Reading(mut reader) => match reader.work() {
                Poll::Pending => State::Reading(reader),
                Poll::Ready(Ok(reading)) => self.accept(reading),
                Poll::Ready(Err(error)) => {
                    let message = error.to_string();
                    self.alternatives = error.alternatives;
                    State::Failed(message)
                }
            },
            State::Checking(mut audit, how) => {
                // For one board, the missing solutions are not shown, and so not waited for.
                let done = audit.work().is_ready() || audit.boards().len() == 1;
                if done { State::Checked(audit, how) } else { State::Checking(audit, how) }
            }
            settled => settled,
        }
    }

    fn accept(&mut self, reading: Reading) -> State {
        if self.incoming {
            let (text, whole) = opening(&self.bytes, MOST_SHOWN);
            let text = if whole { text } else { opening(&self.bytes, OPENING).0 + "…" };
            // As a text area would have it, or the two would never agree.
            (self.shown, self.abridged) = (text.replace("\r\n", "\n").into(), !whole);
        }
        let how = reading.in_full();
        self.alternatives = reading.alternatives;
        State::Checking(Box::new(Audit::new(reading.boards)), how)
    }
}

/// The text area has changed.
pub fn typed(check: &mut Check, cx: &mut Context, text: JsString) {
    if text.length() as usize > MOST_SHOWN {
        return receive(check, cx, text.into());
    }
    let (inbox, text, handle) = (&mut check.inbox, String::from(text), cx.handle.clone());
    (inbox.shown, inbox.abridged) = (text.into(), false);
    let read = |check: &mut Check, _: &mut Context| {
        let inbox = &mut check.inbox;
        inbox.cancel();
        if !inbox.shown.bytes().all(|byte| byte.is_ascii_whitespace()) {
            inbox.bytes = Rc::new(inbox.shown.as_bytes().to_vec());
            inbox.read(Choices::with_hint(Some(check.hint)));
        }
    };
    if inbox.incoming {
        inbox.cancel();
    }
    inbox.pause = Some(Timeout::new(PAUSE_MS, move || handle.update(read)));
}

/// A file, or a string too long for the text area.
pub fn receive(check: &mut Check, cx: &mut Context, source: JsValue) {
    let inbox = &mut check.inbox;
    inbox.cancel();
    inbox.file_name = js::field(&source, "name").as_string();
    if let Err(refusal) = refuse_if_too_long(upload::length(&source)) {
        return inbox.state = State::Failed(refusal.to_string());
    }
    (inbox.state, inbox.incoming) = (State::Loading, true);
    let (ticket, handle) = (inbox.ticket, cx.handle.clone());
    wasm_bindgen_futures::spawn_local(async move {
        let bytes = upload::bytes(&source).await;
        handle.update(|check: &mut Check, _| match bytes {
            _ if check.inbox.ticket != ticket => {}
            Ok(bytes) => {
                check.inbox.bytes = Rc::new(bytes);
                check.inbox.read(Choices::with_hint(Some(check.hint)));
            }
            Err(_) => check.inbox.state = State::Failed("It could not be opened.".to_owned()),
        });
    });
}

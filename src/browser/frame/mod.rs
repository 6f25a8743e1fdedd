//! Talking to the page around this one, when this one is in an iframe.

mod height;

pub use height::HeightReport;

use super::js;
use wasm_bindgen::JsValue;
use web_sys::{Event, Window, window};

fn parent() -> Option<Window> {
    let window = window()?;
    window.parent().ok()?.filter(|parent| *parent != window)
}

pub fn is_framed() -> bool {
    parent().is_some()
}

/// Nothing posted is private, and a teacher's page may have any origin.
fn post(message: &JsValue) {
    if let Some(parent) = parent() {
        let _ = parent.post_message(message, "*");
    }
}

/// Passes on one of the element's events.
pub fn forward(kind: &str, detail: JsValue) {
    post(&js::object(&[("source", "n-queens".into()), ("type", kind.into()), ("detail", detail)]));
}

/// What reveal.js tells the frames on a slide.
pub enum Slide {
    Entered,
    Left,
}

/// What a `message` event says of this frame's slide, if anything.
pub fn slide(message: &Event) -> Option<Slide> {
    match js::field(message, "data").as_string()?.as_str() {
        "slide:start" => Some(Slide::Entered),
        "slide:stop" => Some(Slide::Left),
        _ => None,
    }
}

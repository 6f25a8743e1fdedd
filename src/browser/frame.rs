//! Talking to the page around this one, when this one is in an iframe.

use super::js;
use wasm_bindgen::JsValue;
use web_sys::{Window, window};

fn parent() -> Option<Window> {
    let window = window()?;
    window.parent().ok()?.filter(|parent| *parent != window)
}

pub fn is_framed() -> bool {
    parent().is_some()
}

/// Nothing posted is private, and a teacher's page may have any origin.
pub fn post(message: &JsValue) {
    if let Some(parent) = parent() {
        let _ = parent.post_message(message, "*");
    }
}

/// Passes on one of the element's events.
pub fn forward(kind: &str, detail: JsValue) {
    post(&js::object(&[("source", "n-queens".into()), ("type", kind.into()), ("detail", detail)]));
}

//! The address bar. Only the full page uses it; an embedded element never does.

use wasm_bindgen::JsValue;
use web_sys::window;

pub fn query() -> String {
    window().and_then(|window| window.location().search().ok()).unwrap_or_default()
}

/// The page's address up to its query.
pub fn base() -> String {
    let href = window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Shows `query` in the address, as a new history entry or in place of the current one.
/// In `srcdoc` and in some sandboxes this is refused, and nothing depends on it.
pub fn write(query: &str, new_entry: bool) {
    let Some(history) = window().and_then(|window| window.history().ok()) else { return };
    let url = base() + query;
    let _ = if new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
    };
}

//! The screen: whether its user wants motion, and filling it.

use wasm_bindgen::prelude::*;
use web_sys::{Element, window};

#[wasm_bindgen]
extern "C" {
    // Declared here because each returns a promise that may be refused, and that must be caught.
    type Fillable;

    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    async fn request_fullscreen(this: &Fillable) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_namespace = document, js_name = exitFullscreen)]
    async fn exit_fullscreen() -> Result<JsValue, JsValue>;
}

pub fn prefers_reduced_motion() -> bool {
    let query =
        window().and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
    query.is_some_and(|query| query.matches())
}

pub fn is_filled_by(element: &Element) -> bool {
    element.matches(":fullscreen").unwrap_or(false)
}

/// Makes the element fill the screen, or stop doing so, where the browser allows it.
pub fn fill(element: &Element, fills: bool) {
    if fills == is_filled_by(element) {
        return;
    }
    let element: Fillable = element.clone().unchecked_into();
    wasm_bindgen_futures::spawn_local(async move {
        let _ = if fills { element.request_fullscreen().await } else { exit_fullscreen().await };
    });
}

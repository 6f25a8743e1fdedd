//! Handing things to the user: downloads and the clipboard.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url, window};

/// Saves the parts (strings, byte arrays or blobs), one after another, as one file.
pub fn download_parts(name: &str, media_type: &str, parts: &Array) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_blob_sequence_and_options(parts, &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let document = window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
    let link: HtmlAnchorElement = document.create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The browser reads the blob after `click` returns.
    Timeout::new(10_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    download_parts(name, media_type, &Array::of1(&text.into()))
}

#[wasm_bindgen]
extern "C" {
    // Declared here because `navigator.clipboard` is missing on plain http, and that must be caught.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn write_text(text: &str) -> Result<JsValue, JsValue>;
}

/// Says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    write_text(text).await.is_ok()
}

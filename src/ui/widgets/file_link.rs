//! A link that opens a file.

use crate::browser::upload;
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn file_link(label: &'static str, on_file: Callback<JsValue>) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = upload::first_file(&input) {
            on_file.emit(file);
        }
        // The same file, once mended, can then be opened again.
        input.set_value("");
    });
    html! { <label class="file-link">{label}<input type="file" class="unseen" {onchange} /></label> }
}

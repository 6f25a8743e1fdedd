//! Where text comes in: typed, pasted, dropped, or opened as a file.

use super::inbox::{Inbox, MOST_SHOWN};
use super::state::Check;
use crate::browser::{js, upload};
use crate::ui::mode::View;
use crate::ui::widgets::{button, file_link, row, tag, text, when};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

const EXAMPLES: &str = "[1, 3, 0, 2]\nb4 d5\n. Q . .  and so on";

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer`, declared here so that a long text stays a JavaScript string until its
    /// length has been checked.
    type Transfer;

    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Transfer, format: &str) -> JsString;
}

pub fn view(inbox: &Inbox, view: &View) -> Html {
    let (typed, receive) = (view.with(Check::typed), view.with(Check::receive));
    let oninput = typed.reform(|event: InputEvent| {
        js::field(&event.target_unchecked_into::<HtmlTextAreaElement>(), "value").unchecked_into()
    });
    // A text that is only partly shown cannot be edited, so any paste replaces it.
    let onpaste = take(&receive, "clipboardData", if inbox.abridged { 0 } else { MOST_SHOWN });
    let area = html! {
        <textarea rows="5" wrap="off" spellcheck="false" autocapitalize="off" placeholder={EXAMPLES}
            readonly={inbox.abridged} value={inbox.shown.clone()} {oninput} {onpaste} />
    };
    let clear = button("Clear the text", view.on(Check::clear_text));
    tag(
        "div",
        "check-paste",
        [
            tag("label", "", [text("span", "", "Paste or type one board or thousands"), area]),
            row([
                file_link("Open a file", receive),
                clear.class("link").enabled(!inbox.shown.is_empty()).view(),
                when(inbox.abridged, || text("span", "note", "Only the start is shown.")),
            ]),
        ],
    )
}

/// Makes the whole screen a place to drop a file or a text.
pub fn drop_target(view: &View, content: Html) -> Html {
    let ondrop = take(&view.with(Check::receive), "dataTransfer", 0).reform(Event::from);
    let ondragover = |event: DragEvent| event.prevent_default();
    html! { <div class="check-screen" {ondrop} {ondragover}>{content}</div> }
}

/// Takes over a paste or a drop that brings a file, or a text longer than `most`.
fn take(receive: &Callback<JsValue>, transfer: &'static str, most: usize) -> Callback<Event> {
    let receive = receive.clone();
    Callback::from(move |event: Event| {
        let transfer = js::field(&event, transfer);
        if !transfer.is_object() {
            return;
        }
        // Spreadsheets put a picture on the clipboard beside the text, so the text comes first.
        let text = transfer.unchecked_ref::<Transfer>().data("text/plain");
        let source = match upload::first_file(&transfer) {
            Some(file) if text.length() == 0 || event.type_() == "drop" => file,
            _ if text.length() as usize > most => text.into(),
            _ => return,
        };
        event.prevent_default();
        receive.emit(source);
    })
}

//! A button that copies text, and shows it for copying by hand where the clipboard is refused.

use super::{button, tag, when};
use crate::browser::files;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub text: AttrValue,
}

/// Whether the last try worked, until the text changes.
pub struct CopyButton(Option<bool>);

impl Component for CopyButton {
    type Message = bool;
    type Properties = Props;

    fn create(_: &Context<Self>) -> CopyButton {
        CopyButton(None)
    }

    fn update(&mut self, _: &Context<Self>, copied: bool) -> bool {
        self.0 = Some(copied);
        true
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.0 = None;
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let (Props { label, text }, done) = (cx.props(), cx.link().callback(|copied| copied));
        let to_copy = text.clone();
        let copy = Callback::from(move |()| {
            let (text, done) = (to_copy.clone(), done.clone());
            wasm_bindgen_futures::spawn_local(async move { done.emit(files::copy(&text).await) });
        });
        let outcome = match self.0 {
            None => "",
            Some(true) => "Copied",
            Some(false) => "The clipboard is not available here. Copy this by hand:",
        };
        let by_hand = || html! { <textarea readonly=true aria-label={label} value={text} /> };
        tag(
            "span",
            "copy",
            [
                button(label.clone(), copy).view(),
                html! { <span role="status" class="note">{outcome}</span> },
                when(self.0 == Some(false), by_hand),
            ],
        )
    }
}

//! The preview, the choices that shape it, and the snippets that embed it.

use super::exports::{Exports, Request};
use super::panel::{Message, step_field};
use crate::browser::{address, runtime::runtime};
use crate::settings::Theme;
use crate::share::{Draft, Home};
use crate::ui::widgets::{CopyButton, alert, checkbox, row, select, tag, text, when};
use crate::words::capitalised;
use yew::prelude::*;
use yew::virtual_dom::VTag;

const WHOLE_APP: &str = "Until you change these, the link and the file open the whole app.";

/// A real element, made afresh for each draft, so that it starts as a student's would.
pub fn preview(draft: &Draft) -> Html {
    let mut element = VTag::new("n-queens");
    element.key = Some(draft.settings().query().into());
    for (name, value) in draft.settings().pairs().entries() {
        element.add_attribute(name, value.to_owned());
    }
    group("share-preview", "Preview", element.into())
}

fn group(class: &'static str, label: &'static str, content: Html) -> Html {
    html! { <div {class} role="group" aria-label={label}>{content}</div> }
}

pub fn choices(draft: &Draft, send: &Callback<Message>) -> Html {
    let settings = draft.settings();
    let set = |name: &'static str| send.reform(move |text| Message::Set(name, text));
    let flag = |label, name, on| {
        checkbox(label, on, set(name).reform(|on: bool| u8::from(on).to_string()))
    };
    let parts = draft.offered_parts().iter().map(|&part| {
        let show = send.reform(move |shown| Message::Show(part, shown));
        checkbox(&capitalised(part.name()), draft.shows(part), show)
    });
    let theme = select(
        "Theme",
        &["Same as the reader's", "Light", "Dark"],
        settings.theme as usize,
        set("theme").reform(|index: usize| Theme::ALL[index].name().to_owned()),
    );
    let range = || {
        row([
            step_field("From step", draft.text("step"), "0", set("step")),
            step_field("To step", draft.text("to"), "end", set("to")),
            flag("Loop", "loop", settings.looped),
        ])
    };
    tag(
        "div",
        "share-section",
        [
            text("h3", "", "What to show"),
            group("row", "Parts", parts.collect()),
            when(settings.show.is_none(), || text("p", "note", WHOLE_APP)),
            when(draft.plays(), range),
            row([theme, when(draft.plays(), || flag("Autoplay", "autoplay", settings.autoplay))]),
            draft.fault().map(alert).unwrap_or_default(),
        ],
    )
}

pub fn view(draft: &Draft, is_page: bool, exports: &Exports) -> Html {
    let page = if is_page { address::base() } else { String::new() };
    let home = Home::new(&page, &runtime().map(|it| it.script_url()).unwrap_or_default());
    let snippet = |label: &'static str, name: &'static str, text: String| {
        let text = AttrValue::from(text);
        html! {
            <div class="share-snippet">
                <textarea readonly=true rows="1" wrap="off" aria-label={name} value={&text} />
                <CopyButton {label} {text} />
            </div>
        }
    };
    let lesson = |href| html! { <a {href} target="_blank">{"See a lesson made with it"}</a> };
    tag(
        "div",
        "share-section",
        [
            text("h3", "", "Link or embed"),
            home.warning().map(|it| text("p", "share-warning", &it)).unwrap_or_default(),
            snippet("Copy link", "Link", home.link(draft.settings())),
            snippet("Copy iframe", "Iframe", home.iframe(draft.settings())),
            snippet("Copy tag", "Tag", home.tag(draft.settings())),
            home.assumption.map(|it| text("p", "note", it)).unwrap_or_default(),
            row([
                exports.button("Download offline file", Request::SingleFile),
                exports.button("Download script", Request::Script),
                home.lesson().map(lesson).unwrap_or_default(),
            ]),
        ],
    )
}

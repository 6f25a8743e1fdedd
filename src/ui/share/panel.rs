//! The panel's state, and what changes it.

use super::exports::{self, Exports, Request};
use super::snippets;
use crate::figure::Scene;
use crate::search::Run;
use crate::settings::{Part, Settings};
use crate::share::Draft;
use crate::ui::mode::Handle;
use crate::ui::widgets::{field, tag};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// What was on show when the panel opened.
#[derive(Properties)]
pub struct Subject {
    pub settings: Settings,
    pub scene: Option<Scene>,
    pub run: Option<Run>,
    pub is_page: bool,
    pub handle: Handle,
}

/// The panel keeps to what it opened with, whatever goes on behind it.
impl PartialEq for Subject {
    fn eq(&self, _: &Subject) -> bool {
        true
    }
}

pub enum Message {
    Set(&'static str, String),
    Show(Part, bool),
    Export(Request),
}

pub struct Panel {
    draft: Draft,
    exports: Exports,
    send: Callback<Message>,
}

impl Component for Panel {
    type Message = Message;
    type Properties = Subject;

    fn create(cx: &Context<Self>) -> Panel {
        let (subject, send) = (cx.props(), cx.link().callback(|message| message));
        let draft = Draft::new(&subject.settings, subject.scene.as_ref());
        if draft.plays() && subject.settings.autoplay {
            // The board behind should stay the one that the figures show.
            subject.handle.change(&mut |settings| settings.autoplay = false);
        }
        Panel {
            draft,
            exports: Exports::new(&subject.settings, send.reform(Message::Export)),
            send,
        }
    }

    fn update(&mut self, cx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Set(name, text) => self.draft.set(name, &text),
            Message::Show(part, shown) => self.draft.show(part, shown),
            Message::Export(request) => self.exports.serve(request, cx.props(), &self.draft),
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let side = [
            snippets::choices(&self.draft, &self.send),
            snippets::view(&self.draft, cx.props().is_page, &self.exports),
            exports::view(&self.exports, cx.props()),
        ];
        tag("div", "share-panel", [snippets::preview(&self.draft), tag("div", "column", side)])
    }
}

/// A box for a step's number, which may be left empty. Commas between thousands are dropped.
pub fn step_field(label: &str, text: &str, empty: &'static str, report: Callback<String>) -> Html {
    let oninput = report.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value().replace(',', "")
    });
    let value = text.to_owned();
    field(
        label,
        html! { <input class="number" inputmode="numeric" autocomplete="off" placeholder={empty} {value} {oninput} /> },
    )
}

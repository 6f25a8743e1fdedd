//! The `<n-queens>` element that the app lives in.

use crate::browser::{address, frame};
use crate::settings::{NAMES, Pairs, Parts, Settings};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement};

#[wasm_bindgen]
extern "C" {
    /// The private side of the element, from `element.js`.
    pub type Bridge;

    /// Keeps the viewer's place where it outlives this app.
    #[wasm_bindgen(method)]
    pub fn remember(this: &Bridge, query: &str);

    /// Asks for a `step` event on the next frame.
    #[wasm_bindgen(method)]
    pub fn stepped(this: &Bridge);
}

pub struct Host {
    pub element: HtmlElement,
    pub bridge: Bridge,
    /// The page is the one element that fills the window and owns the address.
    pub is_page: bool,
}

impl Host {
    pub fn new(element: HtmlElement, bridge: Bridge) -> Host {
        Host { is_page: element.has_attribute("data-page"), element, bridge }
    }

    pub fn attributes(&self) -> Pairs {
        let mut pairs = Pairs::default();
        for &name in NAMES {
            pairs.set(name, self.element.get_attribute(name).as_deref());
        }
        pairs
    }

    /// The settings to open with: on the page, those of the address, if it has any.
    pub fn opening_pairs(&self) -> Pairs {
        let mut pairs = self.attributes();
        if self.is_page {
            let query = Pairs::from_query(&address::query());
            if !query.is_empty() {
                return query;
            }
            if pairs.is_empty() {
                pairs.set("autoplay", Some(""));
            }
        }
        pairs
    }

    pub fn parts(&self, settings: &Settings) -> Parts {
        settings.show.unwrap_or(if self.is_page { Parts::PAGE } else { Parts::EMBEDDED })
    }

    pub fn emit(&self, kind: &str, detail: JsValue) {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        init.set_detail(&detail);
        if let Ok(event) = CustomEvent::new_with_event_init_dict(kind, &init) {
            let _ = self.element.dispatch_event(&event);
        }
        if self.is_page {
            frame::forward(kind, detail);
        }
    }
}

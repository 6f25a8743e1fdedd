//! The Share panel: snippets that embed what is on show, and figures of it.

mod exports;
mod panel;
mod snippets;

use crate::ui::mode::{Mode, View};
use crate::ui::widgets::Dialog;
use panel::{Panel, Subject};
use yew::prelude::*;

pub fn dialog(view: &View, mode: &dyn Mode, on_close: Callback<()>) -> Html {
    let subject = Subject {
        settings: view.settings.clone(),
        scene: mode.scene(view.settings),
        run: mode.run().cloned(),
        is_page: view.is_page,
        handle: (*view).clone(),
    };
    html! { <Dialog title="Share" class="share" {on_close}><Panel ..subject /></Dialog> }
}

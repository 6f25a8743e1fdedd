//! The Share panel.

use crate::ui::mode::{Mode, View};
use crate::ui::widgets::{CopyButton, Dialog};
use yew::prelude::*;

pub fn dialog(view: &View, _mode: &dyn Mode, on_close: Callback<()>) -> Html {
    let text = crate::browser::address::base() + &view.settings.query();
    html! { <Dialog title="Share" {on_close}><CopyButton label="Copy link" {text} /></Dialog> }
}

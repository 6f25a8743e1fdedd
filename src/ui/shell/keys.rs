//! Which key presses are meant for the mode, and not for a control or for the host page.

use super::header;
use super::model::Overlay;
use super::runner::Runner;
use crate::ui::mode::Key;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

pub fn handle(runner: &Runner, event: &KeyboardEvent) {
    let name = event.key();
    let mut used = event.default_prevented();
    if name == "Escape" && runner.model.borrow().overlay == Some(Overlay::Menu) {
        header::leave_menu(event);
        runner.update(&mut |model| model.overlay = None);
        used = true;
    } else if belongs_to_control(event, &name) {
        // A slide deck would otherwise act on a key that was typed into a field.
        return event.stop_propagation();
    } else if !used && !event.alt_key() {
        let key =
            Key { name, shift: event.shift_key(), control: event.ctrl_key() || event.meta_key() };
        runner.update(&mut |model| used = model.act(|mode, cx| mode.key(&key, cx)));
    }
    if used {
        event.prevent_default();
        event.stop_propagation();
    }
}

fn belongs_to_control(event: &KeyboardEvent, key: &str) -> bool {
    let Ok(target) = event.composed_path().get(0).dyn_into::<Element>() else { return false };
    let within = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    match key {
        _ if within("dialog, textarea") => true,
        // A presenter's clicker works whichever control was touched last.
        "PageUp" | "PageDown" => false,
        " " if within("button, summary, [type=checkbox]") => true,
        _ => within("select, input:not([type=checkbox], .timeline), [data-own-keys]"),
    }
}

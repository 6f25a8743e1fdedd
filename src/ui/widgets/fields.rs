//! Checkboxes, lists and number boxes.

use super::{after_render_of_new_value, tag, text};
use crate::words::grouped;
use std::hash::{DefaultHasher, Hash, Hasher};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub fn checkbox(label: &str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    tag(
        "label",
        "checkbox",
        [html! { <input type="checkbox" {checked} {onchange} /> }, label.into()],
    )
}

/// A labelled drop-down list, which reports the index chosen.
pub fn select(
    label: &str,
    options: &[impl AsRef<str>],
    chosen: usize,
    on_change: Callback<usize>,
) -> Html {
    fn build(label: &str, options: Vec<&str>, chosen: usize, on_change: Callback<usize>) -> Html {
        let node = NodeRef::default();
        let onchange = on_change.reform(|event: Event| {
            event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
        });
        let mut wording = DefaultHasher::new();
        (label, &options).hash(&mut wording);
        let options: Html = options.into_iter().map(|option| text("option", "", option)).collect();
        let list = html! { <select ref={&node} aria-label={label.to_owned()} {onchange}>{options}</select> };
        // Once used, a list ignores its options' `selected`; and a change in them can move it.
        field(
            label,
            after_render_of_new_value(
                list,
                node,
                wording.finish() << 32 | chosen as u64,
                |list, chosen| {
                    list.unchecked_ref::<HtmlSelectElement>().set_selected_index(chosen as i32);
                },
            ),
        )
    }
    build(label, options.iter().map(AsRef::as_ref).collect(), chosen, on_change)
}

/// A control under or beside its label.
pub fn field(label: &str, control: Html) -> Html {
    tag("label", "field", [text("span", "", label), control])
}

/// A labelled box for a whole number from `least` to `most`, reported on Enter or on leaving it.
/// The current value stands in it as a placeholder, so a redraw never fights with typing.
pub fn number_field(
    label: &str,
    value: u64,
    [least, most]: [u64; 2],
    on_change: Callback<u64>,
) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let typed = input.value().replace([',', ' ', '_'], "");
        match typed.parse().ok().filter(|number| (least..=most).contains(number)) {
            Some(number) => {
                input.set_value("");
                on_change.emit(number);
            }
            None if typed.is_empty() => {}
            None => {
                let limit =
                    if most == u64::MAX { "up".into() } else { format!("to {}", grouped(most)) };
                input.set_custom_validity(&format!("Type a whole number from {least} {limit}."));
                input.report_validity();
            }
        }
    });
    let oninput = |event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().set_custom_validity("")
    };
    let placeholder = grouped(value);
    field(
        label,
        html! { <input class="number" inputmode="numeric" autocomplete="off" {placeholder} {onchange} {oninput} /> },
    )
}

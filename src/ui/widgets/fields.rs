//! Checkboxes, lists and number boxes.

use super::{tag, text};
use crate::words::grouped;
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
        let options = options.into_iter().map(str::to_owned).collect::<Vec<_>>();
        field(label, html! { <Select label={label.to_owned()} {options} {chosen} {on_change} /> })
    }
    build(label, options.iter().map(AsRef::as_ref).collect(), chosen, on_change)
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: String,
    options: Vec<String>,
    chosen: usize,
    on_change: Callback<usize>,
}

/// Once a list has been used it ignores its options' `selected`, so the choice is set by hand.
struct Select(NodeRef);

impl Component for Select {
    type Message = ();
    type Properties = SelectProps;

    fn create(_: &Context<Self>) -> Select {
        Select(NodeRef::default())
    }

    fn update(&mut self, cx: &Context<Self>, (): ()) -> bool {
        if let Some(list) = self.0.cast::<HtmlSelectElement>() {
            cx.props().on_change.emit(list.selected_index().max(0) as usize);
        }
        true
    }

    /// A new callback alone changes nothing on screen, and must not disturb an open list.
    fn changed(&mut self, cx: &Context<Self>, old: &SelectProps) -> bool {
        let new = cx.props();
        (&new.label, &new.options, new.chosen) != (&old.label, &old.options, old.chosen)
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let options = cx.props().options.iter().map(|option| text("option", "", option));
        html! {
            <select ref={&self.0} aria-label={cx.props().label.clone()} onchange={cx.link().callback(drop)}>
                {options.collect::<Html>()}
            </select>
        }
    }

    fn rendered(&mut self, cx: &Context<Self>, _first: bool) {
        if let Some(list) = self.0.cast::<HtmlSelectElement>() {
            list.set_selected_index(cx.props().chosen as i32);
        }
    }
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

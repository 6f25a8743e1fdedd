//! Plain structure and messages.

use yew::prelude::*;

/// An element with a class and children. `html!` compiles to a lot of code each time it is
/// written, so plain structure is much cheaper built from this.
pub fn tag(name: &'static str, class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    fn build(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
        let class = (!class.is_empty()).then_some(class);
        html! { <@{name} {class}>{Html::from_iter(children)}</@> }
    }
    build(name, class, children.into())
}

/// An element that holds only text.
pub fn text(name: &'static str, class: &'static str, text: &str) -> Html {
    tag(name, class, [text.into()])
}

/// Controls side by side, wrapping if they must.
pub fn row(children: impl Into<Vec<Html>>) -> Html {
    tag("div", "row", children)
}

/// `content` if the condition holds, and otherwise nothing.
pub fn when(condition: bool, content: impl FnOnce() -> Html) -> Html {
    if condition { content() } else { Html::default() }
}

/// A bar from 0 to 1, or one that only shows that work goes on.
pub fn progress(label: &str, done: Option<f64>) -> Html {
    let label = label.to_owned();
    match done {
        Some(done) => {
            // Yew sets `value` as a property only on inputs, so here it is a plain attribute.
            let value = ((done * 1000.0) as u32).to_string();
            html! { <progress key="known" aria-label={label} max="1000" {value} /> }
        }
        None => html! { <progress key="unknown" aria-label={label} /> },
    }
}

/// A message about something that went wrong, announced when it appears.
pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{message}</p> }
}

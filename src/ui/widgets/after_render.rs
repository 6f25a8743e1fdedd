//! For the few things that markup cannot say, and that must be done to an element once it is drawn.

use web_sys::Element;
use yew::prelude::*;

type Effect = fn(&Element, u64);

/// Draws `content`, and then calls `effect` on its `node`: at first, and whenever `value` changes.
pub fn after_render(content: Html, node: NodeRef, value: u64, effect: Effect) -> Html {
    html! { <AfterRender {content} {node} {value} {effect} follows_value=false /> }
}

/// The same, for content that changes only when `value` does, and is otherwise left alone.
pub fn after_render_of_new_value(content: Html, node: NodeRef, value: u64, effect: Effect) -> Html {
    html! { <AfterRender {content} {node} {value} {effect} follows_value=true /> }
}

#[derive(Properties)]
struct Props {
    content: Html,
    node: NodeRef,
    value: u64,
    effect: Effect,
    follows_value: bool,
}

/// `node` is made anew for every drawing, so it tells any two drawings apart.
impl PartialEq for Props {
    fn eq(&self, other: &Props) -> bool {
        self.node == other.node || (self.follows_value && self.value == other.value)
    }
}

/// The value that was last applied.
struct AfterRender(Option<u64>);

impl Component for AfterRender {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> AfterRender {
        AfterRender(None)
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        cx.props().content.clone()
    }

    fn rendered(&mut self, cx: &Context<Self>, _first: bool) {
        let Props { node, value, effect, .. } = cx.props();
        if self.0.replace(*value) != Some(*value)
            && let Some(element) = node.cast()
        {
            effect(&element, *value);
        }
    }
}

//! For the few things that markup cannot say, and that must be done to an element once it is drawn.

use web_sys::Element;
use yew::prelude::*;

type Touch = fn(&Element, u64);

/// Draws `content`, and then calls `touch` on its `node`: at first, and whenever `value` changes.
pub fn touched_up(content: Html, node: NodeRef, value: u64, touch: Touch) -> Html {
    html! { <TouchUp {content} {node} {value} {touch} follows_value=false /> }
}

/// The same, for content that changes only when `value` does, and is otherwise left alone.
pub fn settled(content: Html, node: NodeRef, value: u64, touch: Touch) -> Html {
    html! { <TouchUp {content} {node} {value} {touch} follows_value=true /> }
}

#[derive(Properties)]
struct Props {
    content: Html,
    node: NodeRef,
    value: u64,
    touch: Touch,
    follows_value: bool,
}

/// `node` is made anew for every drawing, so it tells any two drawings apart.
impl PartialEq for Props {
    fn eq(&self, other: &Props) -> bool {
        self.node == other.node || (self.follows_value && self.value == other.value)
    }
}

/// The value that was last applied.
struct TouchUp(Option<u64>);

impl Component for TouchUp {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> TouchUp {
        TouchUp(None)
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        cx.props().content.clone()
    }

    fn rendered(&mut self, cx: &Context<Self>, _first: bool) {
        let Props { node, value, touch, .. } = cx.props();
        if self.0.replace(*value) != Some(*value)
            && let Some(element) = node.cast()
        {
            touch(&element, *value);
        }
    }
}

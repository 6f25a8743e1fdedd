//! For the few things that markup cannot say, and that must be done to an element once it is drawn.

use web_sys::Element;
use yew::prelude::*;

type Touch = fn(&Element, u64);

/// Draws `content`, and then calls `touch` on its `node`: at first, and whenever `value` changes.
pub fn touched_up(content: Html, node: NodeRef, value: u64, touch: Touch) -> Html {
    html! { <TouchUp {content} {node} {value} {touch} /> }
}

#[derive(Properties)]
struct Props {
    content: Html,
    node: NodeRef,
    value: u64,
    touch: Touch,
}

/// `node` is made anew for every drawing, so it alone tells two sets of properties apart.
impl PartialEq for Props {
    fn eq(&self, other: &Props) -> bool {
        self.node == other.node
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

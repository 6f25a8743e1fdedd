//! A box that scrolls to keep its `.lit` part in view, without ever scrolling the page.

use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    /// It scrolls only when this changes, so that a reader can scroll it while paused.
    pub moment: (u64, usize, usize),
    pub children: Html,
}

#[derive(Default)]
pub struct Follow {
    window: NodeRef,
    followed: Option<(u64, usize, usize)>,
}

impl Component for Follow {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Follow {
        Follow::default()
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { label, children, .. } = cx.props();
        html! { <div ref={&self.window} class="follow" role="group" tabindex="0" aria-label={*label}>{children.clone()}</div> }
    }

    fn rendered(&mut self, cx: &Context<Self>, _first: bool) {
        if self.followed.replace(cx.props().moment) != self.followed
            && let Some(window) = self.window.cast::<Element>()
            && let Ok(Some(lit)) = window.query_selector(".lit")
        {
            let (frame, lit) = (window.get_bounding_client_rect(), lit.get_bounding_client_rect());
            if lit.top() < frame.top() || lit.bottom() > frame.bottom() {
                let off_centre = lit.top() + lit.bottom() - frame.top() - frame.bottom();
                window.scroll_by_with_x_and_y(0.0, off_centre / 2.0);
            }
        }
    }
}

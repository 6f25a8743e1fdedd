//! A box that scrolls to keep its `.lit` part in view, without ever scrolling the page.

use super::after_render;
use web_sys::Element;
use yew::prelude::*;

/// It scrolls only when `moment` changes, so that a reader can scroll it while paused.
pub fn follow(label: &'static str, moment: u64, content: Html) -> Html {
    let node = NodeRef::default();
    let window = html! { <div ref={&node} class="follow" role="group" tabindex="0" aria-label={label}>{content}</div> };
    after_render(window, node, moment, reveal)
}

fn reveal(window: &Element, _moment: u64) {
    let Ok(Some(lit)) = window.query_selector(".lit") else { return };
    let (frame, lit) = (window.get_bounding_client_rect(), lit.get_bounding_client_rect());
    if lit.top() < frame.top() || lit.bottom() > frame.bottom() {
        let off_centre = lit.top() + lit.bottom() - frame.top() - frame.bottom();
        window.scroll_by_with_x_and_y(0.0, off_centre / 2.0);
    }
    // A long line is read from its start, but a node of a wide tree must be brought into view.
    if lit.width() < frame.width() / 2.0
        && (lit.left() < frame.left() || lit.right() > frame.right())
    {
        let off_centre = lit.left() + lit.right() - frame.left() - frame.right();
        window.scroll_by_with_x_and_y(off_centre / 2.0, 0.0);
    }
}

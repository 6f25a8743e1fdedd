//! A modal dialog, open for as long as it is in the view.

use super::{Icon, button, tag, text};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
    pub on_close: Callback<()>,
    pub children: Html,
}

pub struct Dialog(NodeRef);

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Dialog {
        Dialog(NodeRef::default())
    }

    /// Closing it through the browser hands the focus back to the button that opened it.
    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>() {
            dialog.close();
        }
        false
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { title, class, on_close, children } = cx.props();
        let close = button("Close", cx.link().callback(|()| ())).icon(Icon::CLOSE).view();
        // The backdrop is part of the dialog, so a press there is told by where it falls.
        let dialog = self.0.clone();
        let press = cx.link().batch_callback(move |event: MouseEvent| {
            let dialog = dialog.cast::<HtmlDialogElement>()?;
            let (edge, x, y) =
                (dialog.get_bounding_client_rect(), event.client_x(), event.client_y());
            let is_inside = (edge.left()..=edge.right()).contains(&x.into())
                && (edge.top()..=edge.bottom()).contains(&y.into());
            let is_outside = event.target()? == dialog.into() && !is_inside && event.detail() == 1;
            // The press must not take the focus from the button that it is about to return to.
            is_outside.then(|| event.prevent_default())
        });
        html! {
            <dialog ref={&self.0} onmousedown={press} class={*class} aria-label={title} onclose={on_close.reform(drop)}>
                {tag("div", "dialog-title", [text("h2", "", title), close])}
                {children.clone()}
            </dialog>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>().filter(|_| first) {
            let _ = dialog.show_modal();
        }
    }
}

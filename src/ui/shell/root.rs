//! The top of the Yew tree: draws whatever the model holds.

use super::model::Overlay;
use super::runner::Runner;
use super::{header, preferences};
use crate::settings::Part;
use crate::ui::mode::View;
use crate::ui::share;
use crate::ui::widgets::{alert, when};
use std::rc::Weak;
use yew::prelude::*;

#[derive(Properties)]
pub struct RootProps {
    pub runner: Weak<Runner>,
}

impl PartialEq for RootProps {
    fn eq(&self, other: &RootProps) -> bool {
        self.runner.ptr_eq(&other.runner)
    }
}

pub struct Root;

impl Root {
    fn connect(cx: &Context<Root>) {
        if let Some(runner) = cx.props().runner.upgrade() {
            runner.redraw.replace(cx.link().callback(|()| ()));
        }
    }
}

impl Component for Root {
    type Message = ();
    type Properties = RootProps;

    fn create(cx: &Context<Self>) -> Root {
        Root::connect(cx);
        Root
    }

    fn changed(&mut self, cx: &Context<Self>, _old: &RootProps) -> bool {
        Root::connect(cx);
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let weak = cx.props().runner.clone();
        let Some(runner) = weak.upgrade() else { return Html::default() };
        let model = runner.model.borrow();
        let (settings, is_page) = (model.settings(), runner.host.is_page);
        let view =
            View { settings, parts: runner.host.parts(settings), is_page, handle: &model.handle };
        let set_overlay = Callback::from(move |overlay| {
            if let Some(runner) = weak.upgrade() {
                runner.update(&mut |model| model.overlay = overlay);
            }
        });
        let close = set_overlay.reform(|()| None);
        let dialog = match model.overlay {
            Some(Overlay::Preferences) => preferences::dialog(&view, close),
            Some(Overlay::Share) => share::dialog(&view, model.mode(), close),
            _ => Html::default(),
        };
        let has_header = view.shows(Part::Modes);
        let class = classes!(
            "app",
            is_page.then_some("page"),
            has_header.then_some("with-header"),
            settings.present.then_some("present")
        );
        // Twenty boards in a lesson must not be twenty landmarks.
        let content = if is_page { "main" } else { "div" };
        html! {
            <div {class} data-theme={settings.theme.name()}>
                {when(has_header, || header::view(&view, &model, &set_overlay))}
                <@{content} class={classes!("content", settings.mode.name())}>
                    {when(is_page && !has_header, || html! { <h1 class="unseen">{"N-Queens"}</h1> })}
                    {model.error().map(|error| alert(&error))}
                    <div class="mode"><div key={settings.mode.name()}>{model.mode().view(&view)}</div></div>
                    {dialog}
                </@>
            </div>
        }
    }

    fn rendered(&mut self, cx: &Context<Self>, _first: bool) {
        if let Some(runner) = cx.props().runner.upgrade() {
            runner.rendered();
        }
    }
}

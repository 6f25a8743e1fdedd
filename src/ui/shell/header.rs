//! The bar along the top: the name, the modes, and the buttons for settings and sharing.

use super::model::{Model, Overlay};
use crate::figure::QUEEN_PATH;
use crate::settings::ModeName;
use crate::ui::mode::View;
use crate::ui::widgets::{Icon, button, icon, plain_click, tag, text, when};
use crate::words::capitalised;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub fn view(view: &View, model: &Model, set_overlay: &Callback<Option<Overlay>>) -> Html {
    let open = |overlay| set_overlay.reform(move |()| Some(overlay));
    let crown = html! { <svg viewBox="8 8 84 84" aria-hidden="true"><path d={QUEEN_PATH} /></svg> };
    let (header, name) = if view.is_page { ("header", "h1") } else { ("div", "div") };
    tag(
        header,
        "header",
        [
            tag(name, "name", [crown, text("span", "", "N-Queens")]),
            modes(view, model, set_overlay),
            button("Settings", open(Overlay::Preferences)).icon(Icon::SETTINGS).view(),
            button("Share", open(Overlay::Share)).icon(Icon::SHARE).view(),
        ],
    )
}

/// Watch and Play always show. On a narrow screen the others fold into a menu.
fn modes(view: &View, model: &Model, set_overlay: &Callback<Option<Overlay>>) -> Html {
    let (first, rest) = ModeName::ALL.split_at(2);
    let tabs = |modes: &[ModeName]| {
        modes.iter().map(|&mode| tab(view, model, mode, set_overlay)).collect::<Html>()
    };
    let is_open = model.overlay == Some(Overlay::Menu);
    let folded = rest.contains(&view.settings.mode).then(|| capitalised(view.settings.mode.name()));
    html! {
        <div class="modes" role={if view.is_page { "navigation" } else { "group" }} aria-label="Modes">
            {tabs(first)}
            <button class={classes!("tab", "more", folded.is_some().then_some("current"))}
                aria-expanded={is_open.to_string()}
                onclick={set_overlay.reform(move |_| (!is_open).then_some(Overlay::Menu))}>
                {folded.unwrap_or("More".into())}{icon(Icon::DOWN)}
            </button>
            {when(is_open, || html! { <div class="menu-backdrop" onclick={set_overlay.reform(|_| None)} /> })}
            <div class={classes!("menu", is_open.then_some("open"))}>{tabs(rest)}</div>
        </div>
    }
}

fn tab(
    view: &View,
    model: &Model,
    mode: ModeName,
    set_overlay: &Callback<Option<Overlay>>,
) -> Html {
    let (to, handle, set_overlay) = (model.tab(mode), model.handle.clone(), set_overlay.clone());
    let current = mode == view.settings.mode;
    let href = view.is_page.then(|| view.in_mode(mode).query());
    let go = Callback::from(move |()| {
        set_overlay.emit(None);
        if !current {
            handle.change(&mut |settings| *settings = to.clone());
        }
    });
    html! {
        <@{if view.is_page { "a" } else { "button" }} class={classes!("tab", current.then_some("current"))}
            {href} aria-current={current.then_some("page")} onclick={plain_click(go).reform(|event: MouseEvent| { leave_menu(&event); event })}>
            {capitalised(mode.name())}
        </@>
    }
}

/// The menu is about to close, and must not take the keyboard's place with it.
pub fn leave_menu(event: &Event) {
    let button = || {
        let menu = event
            .composed_path()
            .get(0)
            .dyn_into::<Element>()
            .ok()?
            .closest(".menu.open")
            .ok()??;
        menu.parent_element()?.query_selector(".more").ok()?
    };
    if let Some(button) = button() {
        let _ = button.unchecked_into::<HtmlElement>().focus();
    }
}

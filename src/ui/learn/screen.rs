//! What `learn` shows: a chapter's text, and beside it a board that is an element of its own.

use super::state::Learn;
use crate::browser::js;
use crate::lesson::Chapter;
use crate::settings::Theme;
use crate::ui::mode::View;
use crate::ui::widgets::button;
use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;
use yew::virtual_dom::VTag;

pub fn view(learn: &Learn, view: &View) -> Html {
    let (chapter, is_done) = (&learn.chapters[learn.at], learn.is_done());
    let ours = |html: &'static str| Html::from_html_unchecked(html.into());
    let next = button(
        if learn.at == learn.last() { "Next: the quiz" } else { "Next" },
        view.on(Learn::next),
    );
    let heading = if view.is_page { "h2" } else { "strong" };
    html! {
        <div class="lesson">
            <div class="lesson-text" key={learn.at} aria-live="polite">
                <@{heading} class="lesson-title">{chapter.title}</@>
                <p>{ours(chapter.idea)}</p>
                <p class={classes!("task", is_done.then_some("done"))}>{ours(chapter.task)}</p>
            </div>
            <Exercise key="board" board={board(chapter, view.settings.theme)} on_progress={view.with(Learn::hear)} />
            <p class="moral" key="moral" role="status">if is_done { {ours(chapter.moral)} }</p>
            <div class="row lesson-steps" key="steps">
                {button("Back", view.on(Learn::previous)).class("quiet").enabled(learn.at > 0).view()}
                <span class="note">{format!("{} of {}", learn.at + 1, learn.chapters.len())}</span>
                {if is_done { next.primary() } else { next }.view()}
            </div>
        </div>
    }
}

fn board(chapter: &Chapter, theme: Theme) -> Html {
    let mut element = VTag::new("n-queens");
    element.key = Some(chapter.title.into());
    for (name, value) in chapter.board.entries() {
        element.add_attribute(name, value.to_owned());
    }
    element.add_attribute("theme", theme.name());
    element.into()
}

#[derive(Properties, PartialEq)]
struct ExerciseProps {
    board: Html,
    /// Hears each step of the board, and `None` when it is solved.
    on_progress: Callback<Option<u64>>,
}

/// Listens to the element's own events, which Yew has no names for.
#[derive(Default)]
struct Exercise {
    holder: NodeRef,
    listeners: Vec<EventListener>,
}

impl Component for Exercise {
    type Message = ();
    type Properties = ExerciseProps;

    fn create(_: &Context<Self>) -> Exercise {
        Exercise::default()
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        html! { <div ref={&self.holder} class="lesson-board">{cx.props().board.clone()}</div> }
    }

    fn rendered(&mut self, cx: &Context<Self>, first: bool) {
        let Some(holder) = self.holder.cast::<Element>().filter(|_| first) else { return };
        for kind in ["step", "solved"] {
            let on_progress = cx.props().on_progress.clone();
            self.listeners.push(EventListener::new(&holder, kind, move |event| {
                on_progress.emit(
                    js::field(&js::field(event, "detail"), "step").as_f64().map(|step| step as u64),
                );
            }));
        }
    }
}

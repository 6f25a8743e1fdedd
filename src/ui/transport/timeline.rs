//! The timeline: a slider over a track with the solutions marked on it.

use super::Bar;
use crate::search::Command;
use crate::words::grouped;
use std::fmt::Write;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The track's length in its own units.
const WIDTH: u64 = 2_000;

pub fn view(bar: &Bar) -> Html {
    // While the end is unknown, the track runs to the next round number past what is known.
    let horizon = || 10u64.saturating_pow(bar.furthest.saturating_sub(1).max(1).ilog10() + 1);
    let span = bar.length.unwrap_or_else(horizon).max(1);
    let x = |step: u64| (step as f64 / span as f64 * WIDTH as f64) as u64;
    let mut marks = String::new();
    for &step in bar.marks {
        let _ = write!(marks, "M{} 1v6", x(step));
    }
    let line = |class: &'static str, to: u64| html! { <path {class} d={format!("M0 12H{to}")} /> };
    let of = bar
        .length
        .map_or("; the end is not yet known".into(), |length| format!(" of {}", grouped(length)));
    let oninput = bar.on_command.reform(|event: InputEvent| {
        Command::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64)
    });
    html! {
        <div class="track">
            <svg viewBox={format!("0 0 {WIDTH} 24")} preserveAspectRatio="none" aria-hidden="true">
                {line("unknown", WIDTH)}
                {line("known", if bar.length.is_some() { WIDTH } else { x(bar.furthest) })}
                {line("played", x(bar.step))}
                <path class="marks" d={marks} />
            </svg>
            <Slider {span} step={bar.step} text={format!("Step {}{of}", grouped(bar.step))} {oninput} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    span: u64,
    step: u64,
    text: String,
    oninput: Callback<InputEvent>,
}

/// A browser clamps a slider's value to the `max` it has at that moment, so the value is set last.
struct Slider(NodeRef);

impl Component for Slider {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Slider {
        Slider(NodeRef::default())
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { span, text, oninput, .. } = cx.props();
        html! {
            <input ref={&self.0} type="range" class="timeline" min="0" max={span.to_string()}
                aria-label="Timeline" aria-valuetext={text.clone()} {oninput} />
        }
    }

    fn rendered(&mut self, cx: &Context<Self>, _first: bool) {
        if let Some(slider) = self.0.cast::<HtmlInputElement>() {
            slider.set_value(&cx.props().step.to_string());
        }
    }
}

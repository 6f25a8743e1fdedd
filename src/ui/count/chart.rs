//! Time against N for each method, on a log scale.

use crate::count::{LARGEST, Ladder, Method};
use yew::{Html, html};

/// One for each tenfold step, from the foot of the chart.
const MARKS: [&str; 8] = ["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s"];

const LEFT: usize = 110;
const FOOT: usize = 530;
const PER_N: usize = 46;
const PER_DECADE: usize = 70;

fn x(n: usize) -> usize {
    LEFT + (n - Ladder::FIRST) * PER_N
}

fn y(ms: f64) -> usize {
    let decades = ((ms as f32).log10() + 3.0).clamp(0.0, MARKS.len() as f32 - 1.0);
    FOOT - (decades * PER_DECADE as f32) as usize
}

fn label(class: &'static str, x: usize, y: usize, words: &str) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{words}</text> }
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

pub fn view(ladder: &Ladder) -> Html {
    let mut parts =
        vec![label("tick", x(Ladder::FIRST.midpoint(LARGEST)), FOOT + 62, "Board size, N")];
    for (decade, mark) in MARKS.iter().enumerate() {
        let y = FOOT - decade * PER_DECADE;
        parts.push(path("rule", format!("M{LEFT} {y}H{}", x(LARGEST))));
        parts.push(label("mark", LEFT - 14, y + 7, mark));
    }
    for n in (Ladder::FIRST..=LARGEST).step_by(2) {
        parts.push(label("tick", x(n), FOOT + 32, &n.to_string()));
    }
    for method in Method::ALL {
        let (mut line, mut dots) = (String::new(), String::new());
        for (n, &ms) in (Ladder::FIRST..).zip(ladder.times(method)) {
            let point = format!("{} {}", x(n), y(ms));
            line += &format!("{}{point}", if line.is_empty() { "M" } else { "L" });
            dots += &format!("M{point}h0");
        }
        // The lines end close together, so they are named in a key, by dash as well as by colour.
        let key = 50 + 30 * method as usize + 8;
        line += &format!("M{} {key}h56", LEFT + 16);
        let drawn =
            [path("line", line), path("dots", dots), label("", LEFT + 84, key + 7, method.name())];
        parts.push(html! { <g class={method.name()}>{Html::from_iter(drawn)}</g> });
    }
    html! {
        <svg class="count-chart" viewBox="0 20 780 580" role="img"
            aria-label="Time against board size for each method, on a log scale">
            {Html::from_iter(parts)}
        </svg>
    }
}

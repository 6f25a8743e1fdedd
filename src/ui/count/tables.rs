//! The tables beside the figure: the methods' times, and the published counts of large boards.

use crate::board::Size;
use crate::browser::files;
use crate::count::{LARGEST, Ladder, Method, duration, published};
use crate::ui::widgets::{button, row, tag, text};
use crate::words::grouped;
use yew::{Callback, Html};

pub fn times(ladder: &Ladder) -> Html {
    let line = |n| {
        let time = |method| ladder.time(method, n).map(duration).unwrap_or_default();
        line("", n, &Method::ALL.map(time))
    };
    let csv = ladder.csv();
    let save =
        Callback::from(move |()| drop(files::download("n-queens-times.csv", "text/csv", &csv)));
    let about = |method: Method| {
        tag("p", "note", [text("b", "", method.name()), " ".into(), method.summary().into()])
    };
    tag(
        "div",
        "column",
        [
            tag("div", "", Method::ALL.map(about)),
            table(
                "count-times",
                "Time on one core",
                &Method::ALL.map(Method::name),
                ladder.sizes().map(line).collect(),
            ),
            row([button("Download CSV", save).view()]),
        ],
    )
}

/// The published counts of the boards that are too large to count, with `size` picked out.
pub fn beyond(size: Size) -> Html {
    let line = |n| {
        let known = published(Size::new(n).ok()?)?;
        let class = if n == size.get() { "chosen" } else { "" };
        Some(line(class, n, &[grouped(known.total), grouped(known.distinct)]))
    };
    let caption = "Published counts (OEIS A000170, A002562)";
    table(
        "count-beyond",
        caption,
        &["Solutions", "Distinct"],
        (LARGEST + 1..).map_while(line).collect(),
    )
}

fn table(class: &'static str, caption: &str, columns: &[&str], lines: Html) -> Html {
    let heads = columns.iter().map(|name| text("th", "", name)).collect();
    let head = tag("thead", "", [tag("tr", "", [text("th", "", "N"), heads])]);
    tag("table", class, [text("caption", "", caption), head, tag("tbody", "", [lines])])
}

fn line(class: &'static str, n: usize, cells: &[String]) -> Html {
    let cells = cells.iter().map(|cell| text("td", "", cell)).collect();
    tag("tr", class, [text("th", "", &n.to_string()), cells])
}

//! The tables beside the figure: the methods' times, and the published counts of large boards.

use crate::board::Size;
use crate::browser::files;
use crate::count::{LARGEST, Ladder, Method, duration, published};
use crate::ui::widgets::{button, row, table, table_row, tag, text};
use crate::words::grouped;
use yew::{Callback, Html};

pub fn times(ladder: &Ladder) -> Html {
    let line = |n: usize| {
        let time = |method| ladder.time(method, n).map(duration).unwrap_or_default();
        table_row("", &n.to_string(), &Method::ALL.map(time))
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
                "N",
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
        Some(table_row(class, &n.to_string(), &[grouped(known.total), grouped(known.distinct)]))
    };
    let caption = "Published counts (OEIS A000170, A002562)";
    table(
        "count-beyond",
        caption,
        "N",
        &["Solutions", "Distinct"],
        (LARGEST + 1..).map_while(line).collect(),
    )
}

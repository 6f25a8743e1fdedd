//! A table of figures, with a heading for each column and each row.

use super::{tag, text};
use yew::Html;

/// `corner` stands over the rows' own headings.
pub fn table(
    class: &'static str,
    caption: &str,
    corner: &str,
    columns: &[&str],
    rows: Html,
) -> Html {
    let heads = columns.iter().map(|name| text("th", "", name)).collect();
    let head = tag("thead", "", [tag("tr", "", [text("th", "", corner), heads])]);
    tag("table", class, [text("caption", "", caption), head, tag("tbody", "", [rows])])
}

pub fn table_row(class: &'static str, heading: &str, cells: &[String]) -> Html {
    let cells = cells.iter().map(|cell| text("td", "", cell)).collect();
    tag("tr", class, [text("th", "", heading), cells])
}

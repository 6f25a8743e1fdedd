//! The player's collection: its counts, and a small board for each family.

use super::controls::family_of;
use crate::count::published;
use crate::game::{Family, Session};
use crate::solutions::out_of;
use crate::ui::board::miniature;
use crate::ui::mode::View;
use crate::ui::widgets::{facts, link, tag, text, when};
use crate::words::grouped;
use yew::prelude::*;

/// Enough for every family of nine queens.
const MOST_TILES: usize = 48;

pub fn counters(session: &Session) -> Html {
    let (collection, size) = (session.collection(), session.game().problem().size());
    // Longer totals would not fit, and are nobody's target.
    let totals = published(size).filter(|totals| totals.total < 1_000_000);
    facts(&[
        ("Solutions found", out_of(collection.solutions().len() as u64, totals.map(|it| it.total))),
        ("Families found", out_of(collection.firsts().len() as u64, totals.map(|it| it.distinct))),
        ("Hints", grouped(session.game().hints.into())),
    ])
}

pub fn view(session: &Session, view: &View) -> Html {
    let size = session.game().problem().size();
    let mut album = session.collection().album(size);
    if published(size).is_some_and(|totals| totals.total == 0) {
        return Html::default();
    }
    let on_board = session.game().solution().map(|solution| solution.first_of_family());
    let place = album.iter().position(|family| Some(family.first) == on_board).unwrap_or(0);
    let hidden = album.len().saturating_sub(MOST_TILES);
    album.drain(..(place + 1).saturating_sub(MOST_TILES));
    album.truncate(MOST_TILES);
    let tiles = album.iter().map(|family| tile(family, Some(family.first) == on_board));
    let note = match hidden {
        0 => {
            "A solution, turned and flipped, makes a family. Each one you find is kept here.".into()
        }
        _ => format!("And {} more.", grouped(hidden as u64)),
    };
    let heading =
        [text("h2", "", "Your collection"), link(view, "All families", family_of(view, 1))];
    tag(
        "div",
        "column collection",
        [
            tag("div", "row", heading),
            when(!album.is_empty(), || tag("ol", "album", tiles.collect::<Vec<_>>())),
            text("p", "note", &note),
        ],
    )
}

/// A family's board stays hidden until one of its members is found.
fn tile(family: &Family, on_board: bool) -> Html {
    if family.found == 0 {
        return tag(
            "li",
            "",
            [text("div", "unfound", "?"), text("span", "unseen", "not found yet")],
        );
    }
    let count = format!("{} of {}", family.found, family.first.family().len());
    tag(
        "li",
        if on_board { "latest" } else { "" },
        [miniature(&family.first), text("span", "", &count)],
    )
}

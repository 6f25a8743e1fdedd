//! The lesson, read from the one text that also ships as `lesson.html`.

use crate::settings::{Pairs, Settings};

const PAGE: &str = include_str!("../docs/lesson.html");

/// One `<section>` of the page. Its texts are our own HTML.
pub struct Chapter {
    pub title: &'static str,
    pub idea: &'static str,
    /// What the reader is asked to do, and what they should make of it.
    pub task: &'static str,
    pub moral: &'static str,
    pub board: Pairs,
    /// The step that completes the task. With none, it is to solve the board.
    pub until: Option<u64>,
}

fn between(text: &'static str, open: &str, close: &str) -> &'static str {
    let after = text.split_once(open).map_or("", |parts| parts.1);
    after.split_once(close).map_or("", |parts| parts.0).trim()
}

impl Chapter {
    /// In order. The last one's board is the quiz.
    pub fn all() -> Vec<Chapter> {
        PAGE.split("<section>").skip(1).map(Chapter::read).collect()
    }

    fn read(section: &'static str) -> Chapter {
        let tag = between(section, "<n-queens ", ">");
        Chapter {
            title: between(section, "<h2>", "</h2>"),
            idea: between(section, "<p>", "</p>"),
            task: between(section, "<p class=\"task\">", "</p>"),
            moral: between(section, "<p class=\"moral\">", "</p>"),
            board: Pairs::from_query(&tag.replace('"', "").replace(' ', "&")),
            until: between(tag, "data-until=\"", "\"").parse().ok(),
        }
    }

    pub fn settings(&self) -> Settings {
        Settings::read(&self.board).0
    }
}

//! The search tree as a figure for paper, with a key to its marks.

use super::Text;
use super::print::{Colour, Figure, Mark, Style};
use super::tree::{Kind, SPACING, Tree};
use crate::board::Labels;
use crate::search::{Machine, Run};
use crate::words::grouped;

const TEXT: i32 = 11;
const KEY_WIDTH: i32 = 170;
const KEY_LINE: i32 = 22;

const KEY: [(Kind, &str); 7] = [
    (Kind::Path, "current path"),
    (Kind::Current, "where the search is"),
    (Kind::Explored, "explored"),
    (Kind::DeadEnd, "dead end"),
    (Kind::Solution, "solution"),
    (Kind::Folded, "subtree, no solution"),
    (Kind::FoldedSolved, "subtree with solutions"),
];

impl Figure {
    /// The tree so far. A folded mark shows its size, and any other node the choice that it made.
    pub fn of_tree(run: &Run, labels: Labels) -> Figure {
        let tree = Tree::of_run(run);
        let edges = |on_path, style| Mark::Shape {
            name: "edges",
            path: tree.edges(on_path),
            at: (0, 0),
            style,
        };
        let mut marks = vec![
            edges(false, Style::line(Colour::EDGE, 10)),
            edges(true, Style::line(Colour::INK, 25)),
        ];
        for node in &tree.nodes {
            marks.push(mark(node.kind, node.x, node.y));
            if let Some(size) = node.size_label() {
                marks.push(label(size, node.x, node.y + 13, Colour::MUTED));
            } else if let Some(choice) = node.choice(run, labels) {
                marks.push(label(choice, node.x + 15, node.y + 3, Colour::INK));
            }
        }
        let mut y = SPACING * 2 / 5;
        for (kind, meaning) in KEY {
            if tree.nodes.iter().any(|node| node.kind == kind) {
                marks.push(mark(kind, tree.width + 24, y));
                // Text is centred, so it is moved by about half its length.
                let x = tree.width + 38 + meaning.len() as i32 * TEXT / 4;
                marks.push(label(meaning.into(), x, y, Colour::MUTED));
                y += KEY_LINE;
            }
        }
        let (algo, n, step) = (run.algo().about().title, run.size(), grouped(run.step()));
        let height = tree.nodes.iter().fold(y, |most, node| most.max(node.y + KEY_LINE));
        let width = tree.width + KEY_WIDTH + 10;
        Figure {
            title: format!("{algo}: the search tree for {n} by {n} at step {step}."),
            bounds: [-10, 0, width, height],
            pixels: width,
            marks,
        }
    }
}

fn label(text: String, x: i32, y: i32, colour: Colour) -> Mark {
    Mark::Label { text: Text { x, y, text }, size: TEXT, colour }
}

fn mark(kind: Kind, x: i32, y: i32) -> Mark {
    let style = match kind {
        Kind::Path => Style::filled(Colour::INK),
        Kind::Current => Style::filled(Colour::INK).outlined(Colour::WASH, 40),
        Kind::Explored => Style::filled(Colour::EDGE),
        Kind::DeadEnd => Style::line(Colour::ATTACKED, 25),
        Kind::Solution | Kind::FoldedSolved => Style::filled(Colour::SOLVED),
        Kind::Folded => Style::filled(Colour::PAPER).outlined(Colour::MUTED, 15),
    };
    Mark::Shape { name: kind.name(), path: kind.shape().into(), at: (x, y), style }
}

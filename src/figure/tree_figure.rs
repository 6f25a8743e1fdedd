//! The search tree as a figure for paper, with a key to its marks.

use super::Text;
use super::disc::{Disc, RADIUS};
use super::print::{Colour, Figure, Mark, Style};
use super::tree::{BOARD, Kind, RoomFor, SPACING, Tree, TreeOptions};
use crate::board::Labels;
use crate::search::{Machine, Run};
use crate::words::grouped;

const TEXT: i32 = 11;
const KEY_WIDTH: i32 = 170;
const KEY_LINE: i32 = 22;

const KEY: [(Kind, &str); 8] = [
    (Kind::Path, "current path"),
    (Kind::Current, "where the search is"),
    (Kind::Explored, "explored"),
    (Kind::DeadEnd, "dead end"),
    (Kind::Rejected, "rejected"),
    (Kind::Solution, "solution"),
    (Kind::Folded, "subtree, no solution"),
    (Kind::FoldedSolved, "subtree with solutions"),
];

impl Figure {
    /// The tree so far, in the form that the screen gives it, unless that takes more than `most_nodes`.
    pub fn of_tree(run: &Run, labels: Labels, options: TreeOptions, most_nodes: usize) -> Figure {
        let (n, step) = (run.size(), grouped(run.step()));
        let title = format!("{}: the search tree for {n} by {n} at step {step}.", run.title());
        match run.whole_tree().filter(|it| !it.is_small() && it.reached(run.step()) <= most_nodes) {
            Some(whole) => Figure::of_disc(&Disc::new(whole.clone()), run.step(), title),
            None => Figure::top_down(run, labels, options, title),
        }
    }

    fn of_disc(disc: &Disc, step: u64, title: String) -> Figure {
        let tree = &disc.tree;
        let edges = |name, path, style| Mark::Shape { name, path, at: (0, 0), style };
        let to_solutions = disc.solutions(step).flat_map(|index| tree.ancestors(index));
        let mut marks = vec![
            edges("edges", disc.path(0..tree.reached(step)), Style::line(Colour::EDGE, 30)),
            edges("to-solutions", disc.path(to_solutions), Style::line(Colour::SOLVED, 50)),
            edges(
                "path",
                disc.path(tree.ancestors(tree.current(step))),
                Style::line(Colour::TRYING, 200),
            ),
        ];
        for (x, y) in disc.solutions(step).map(|index| disc.point(index)) {
            let (path, style) = ("M0-26L26 0L0 26L-26 0Z".into(), Style::filled(Colour::SOLVED));
            marks.push(Mark::Shape { name: "solution", path, at: (x as i32, y as i32), style });
        }
        marks.retain(|mark| !matches!(mark, Mark::Shape { path, .. } if path.is_empty()));
        let half = RADIUS as i32 + 60;
        Figure { title, bounds: [-half, -half, 2 * half, 2 * half], pixels: 600, marks }
    }

    /// A folded mark shows its size, and any other node the choice that it made.
    fn top_down(run: &Run, labels: Labels, options: TreeOptions, title: String) -> Figure {
        let tree = Tree::of_run(run, options, RoomFor::ThoseReached);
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
        for (index, node) in tree.nodes.iter().enumerate() {
            let (x, y) = (node.x, node.y);
            if tree.has_board(index) {
                let [grid, queens] = tree.board_paths(index, run);
                let ink = if node.kind == Kind::Solution { Colour::SOLVED } else { Colour::INK };
                let style = Style::filled(Colour::LIGHT).outlined(Colour::EDGE, 6);
                marks.push(Mark::Shape { name: "board", path: grid, at: (x, y), style });
                let style = Style::line(ink, BOARD * 7 / run.size().get() as i32);
                marks.push(Mark::Shape { name: "queens", path: queens, at: (x, y), style });
            } else {
                marks.push(mark(node.kind, x, y));
            }
            for caption in tree.captions(index, run, labels) {
                let colour = if caption.is_order { Colour::GIVEN } else { Colour::MUTED };
                marks.push(label(caption.text, x + caption.x, y + caption.y, colour));
            }
        }
        let mut y = SPACING * 2 / 5;
        for (kind, meaning) in KEY {
            if (0..tree.nodes.len()).any(|at| tree.nodes[at].kind == kind && !tree.has_board(at)) {
                marks.push(mark(kind, tree.width + 24, y));
                // Text is centred, so it is moved by about half its length.
                let x = tree.width + 38 + meaning.len() as i32 * TEXT / 4;
                marks.push(label(meaning.into(), x, y, Colour::MUTED));
                y += KEY_LINE;
            }
        }
        let height = tree.nodes.iter().fold(y, |most, node| most.max(node.y + KEY_LINE + 6));
        let width = tree.width + KEY_WIDTH + 10;
        Figure { title, bounds: [-10, 0, width, height], pixels: width, marks }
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
        Kind::DeadEnd | Kind::Rejected => Style::line(Colour::ATTACKED, 25),
        Kind::Solution | Kind::FoldedSolved => Style::filled(Colour::SOLVED),
        Kind::Folded => Style::filled(Colour::PAPER).outlined(Colour::MUTED, 15),
    };
    Mark::Shape { name: kind.name(), path: kind.shape().into(), at: (x, y), style }
}

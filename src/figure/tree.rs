//! The search tree so far, laid out for drawing.
//!
//! A small search is drawn whole, with each node where it will stand once the search is over. A
//! larger one shows only the current path, with each finished subtree beside it folded into one
//! mark, so that the drawing never outgrows [`SLOTS`] nodes a level.

use crate::board::{Labels, Square};
use crate::search::{Branch, Event, Focus, Machine, Run};
use crate::words::counted;

/// The most nodes on one level of a folded tree.
pub const SLOTS: usize = 8;

/// A search with more nodes than this is folded.
const MOST_WHOLE: usize = 70;

/// The distance between neighbours, and between levels.
pub const SPACING: i32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// On the way from the root to where the search is now.
    Path,
    /// The end of that path.
    Current,
    /// Finished, and drawn with its children.
    Explored,
    DeadEnd,
    Solution,
    /// A finished subtree in one mark, without solutions or with some.
    Folded,
    FoldedSolved,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["path", "current", "explored", "dead-end", "solution", "folded", "folded-solved"]
            [self as usize]
    }

    /// The mark, as an SVG path around the origin.
    pub fn shape(self) -> &'static str {
        match self {
            Kind::Path | Kind::Current => "M-6 0C-6-8 6-8 6 0C6 8-6 8-6 0Z",
            Kind::Explored => "M-3 0C-3-4 3-4 3 0C3 4-3 4-3 0Z",
            Kind::DeadEnd => "M-4-4L4 4M4-4L-4 4",
            Kind::Solution => "M0-8L8 0L0 8L-8 0Z",
            Kind::Folded | Kind::FoldedSolved => "M0-7L8 5L-8 5Z",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub x: i32,
    pub y: i32,
    pub kind: Kind,
    /// An index into [`Tree::nodes`].
    pub parent: Option<usize>,
    /// The queen that it places. The root has none.
    pub square: Option<Square>,
    pub step: u64,
    /// The nodes and solutions that a folded mark stands for.
    pub nodes: u64,
    pub solutions: u64,
    /// How many sibling subtrees share the mark. `square` and `step` are the first one's.
    pub subtrees: u64,
}

impl Node {
    /// A folded mark's size in a few characters, such as "227" or "12k".
    pub fn size_label(&self) -> Option<String> {
        if !matches!(self.kind, Kind::Folded | Kind::FoldedSolved) {
            return None;
        }
        let thousands = (self.nodes.ilog10() / 3).min(4);
        let tenths = self.nodes * 10 / 1000u64.pow(thousands);
        let suffix = ["", "k", "M", "G", "T"][thousands as usize];
        Some(match thousands > 0 && tenths < 100 {
            true => format!("{}.{}{suffix}", tenths / 10, tenths % 10),
            false => format!("{}{suffix}", tenths / 10),
        })
    }

    /// The column (in `marks`, the row) that the node chose, as the board labels it.
    pub fn choice(&self, run: &Run, labels: Labels) -> Option<String> {
        let square = self.square?;
        Some(match run.algo().line_of(square) {
            Focus::Row(_) => labels.col(square.col()),
            Focus::Column(_) => labels.row(square.row(), run.size()),
        })
    }

    pub fn meaning(&self) -> String {
        match self.kind {
            Kind::Path => "on the current path".into(),
            Kind::Current => "where the search is now".into(),
            Kind::Explored => "explored".into(),
            Kind::DeadEnd => "a dead end".into(),
            Kind::Solution => "a solution".into(),
            Kind::Folded | Kind::FoldedSolved => format!(
                "{} of {}, with {}",
                counted(self.subtrees, "finished subtree"),
                counted(self.nodes, "node"),
                counted(self.solutions, "solution")
            ),
        }
    }
}

pub struct Tree {
    pub width: i32,
    pub height: i32,
    /// In the order the search reached them, so the root is first.
    pub nodes: Vec<Node>,
    folded: bool,
}

impl Tree {
    /// The tree of a backtracking search. Local search has only a root.
    pub fn of_run(run: &Run) -> Tree {
        let levels = run.nodes_per_depth().len() as i32;
        let branches = every_branch(run);
        let mut tree = Tree {
            width: 0,
            height: levels * SPACING,
            nodes: Vec::new(),
            folded: branches.is_none(),
        };
        match branches {
            Some(branches) => tree.lay_out_whole(run, &branches),
            None => tree.lay_out_folded(run),
        }
        if let Some(tip) = tree.nodes.iter_mut().rfind(|node| node.kind == Kind::Path) {
            tip.kind = match run.is_over() {
                _ if run.is_on_solution() => Kind::Solution,
                true => Kind::Explored,
                false => Kind::Current,
            };
        }
        tree
    }

    /// The queens placed on the way to a node.
    pub fn queens(&self, index: usize) -> Vec<Square> {
        let ancestors = std::iter::successors(Some(index), |&at| self.nodes[at].parent);
        ancestors.filter_map(|at| self.nodes[at].square).collect()
    }

    /// One SVG path for the edges along the current path, or for all the others.
    pub fn edges(&self, on_path: bool) -> String {
        let last = self.nodes.len() - 1;
        let edge = |(index, node): (usize, &Node)| {
            let parent = &self.nodes[node.parent?];
            let open = matches!(node.kind, Kind::Path | Kind::Current)
                || (node.kind == Kind::Solution && index == last && parent.kind == Kind::Path);
            let (from, x, y) = (format!("M{} {}", parent.x, parent.y), node.x, node.y);
            // Square corners keep the edges of a folded tree clear of the sizes under its marks.
            let to = if self.folded { format!("V{}H{x}V{y}", y - 13) } else { format!("L{x} {y}") };
            (open == on_path).then(|| from + &to)
        };
        self.nodes.iter().enumerate().filter_map(edge).collect()
    }

    fn lay_out_whole(&mut self, run: &Run, branches: &[Branch]) {
        // Each leaf takes the next slot, and a parent stands over the middle of its leaves.
        let is_leaf = |branch: &&Branch| branch.nodes == 1;
        let leaves = |branches: &[Branch]| branches.iter().filter(is_leaf).count() as i32;
        self.add_root(leaves(branches).max(1));
        let path = run.outline();
        for (index, branch) in branches.iter().enumerate().take_while(|(_, b)| b.step <= run.step())
        {
            let own = leaves(&branches[index..][..branch.nodes as usize]);
            let x = leaves(&branches[..index]) * SPACING + own * SPACING / 2;
            let open = path.iter().any(|at| at.step == branch.step && !at.finished);
            let kind = if open { Kind::Path } else { finished_kind(branch, Kind::Explored) };
            self.add(branch, x, kind);
        }
    }

    fn lay_out_folded(&mut self, run: &Run) {
        let (n, outline) = (run.size().get(), run.outline());
        self.add_root(n.min(SLOTS) as i32);
        for siblings in outline.chunk_by(|a, b| a.depth == b.depth) {
            // Where there are more siblings than slots, the oldest share the first.
            let (oldest, rest) = siblings.split_at(siblings.len().saturating_sub(SLOTS) + 1);
            let sum = |part: fn(&Branch) -> u64| oldest.iter().map(part).sum();
            let first =
                Branch { nodes: sum(|b| b.nodes), solutions: sum(|b| b.solutions), ..oldest[0] };
            let start = self.nodes.len();
            for (index, branch) in [first].iter().chain(rest).enumerate() {
                // On a small board each node stands under its own column.
                let along = run.algo().line_of(branch.square).across(branch.square).index();
                let slot = if n <= SLOTS { along } else { index } as i32;
                let folded = if branch.solutions > 0 { Kind::FoldedSolved } else { Kind::Folded };
                let kind = if branch.finished { finished_kind(branch, folded) } else { Kind::Path };
                self.add(branch, slot * SPACING + SPACING / 2, kind);
            }
            self.nodes[start].subtrees = oldest.len() as u64;
        }
    }

    fn add_root(&mut self, slots: i32) {
        self.width = slots * SPACING;
        let root = Branch {
            square: Square::default(),
            depth: 0,
            finished: false,
            step: 0,
            nodes: 1,
            solutions: 0,
        };
        self.add(&root, self.width / 2, Kind::Path);
    }

    fn add(&mut self, branch: &Branch, x: i32, kind: Kind) {
        let y = i32::from(branch.depth) * SPACING + SPACING / 2;
        let parent = self.nodes.iter().rposition(|node| node.y < y);
        let Branch { step, nodes, solutions, .. } = *branch;
        let square = parent.map(|_| branch.square);
        self.nodes.push(Node { x, y, kind, parent, square, step, nodes, solutions, subtrees: 1 });
    }
}

fn finished_kind(branch: &Branch, with_children: Kind) -> Kind {
    match (branch.nodes, branch.solutions) {
        (1, 0) => Kind::DeadEnd,
        (1, _) => Kind::Solution,
        _ => with_children,
    }
}

/// Every node of the whole search with its final size, in order, unless there are too many.
fn every_branch(run: &Run) -> Option<Vec<Branch>> {
    let mut replay = Run::new(run.algo(), run.problem(), 0);
    let mut branches: Vec<Branch> = Vec::new();
    while run.algo().is_complete()
        && let Some(event) = replay.next()
    {
        if replay.counters().placed > MOST_WHOLE as u64 {
            return None;
        }
        if let Event::Backtrack(_) = event {
            let finished = *replay.outline().last()?;
            branches.insert(branches.partition_point(|it| it.step < finished.step), finished);
        }
    }
    Some(branches)
}

//! The search tree, with a preview of any node and a bar for each depth.

use super::Watch;
use super::subject::Subject;

use crate::figure::tree::{Kind, Node, SPACING, Tree};
use crate::figure::{Role, Scene};
use crate::search::Command;
use crate::ui::board::thumbnail;
use crate::ui::mode::Mode;
use crate::ui::widgets::{button, tag, text};
use crate::words::grouped;
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};
use yew::prelude::*;

/// The length of the longest bar, in the units of the tree.
const BAR: i32 = 90;

pub fn tools(subject: &Subject) -> Html {
    let skip = subject.view.on(|watch: &mut Watch, cx| {
        watch.command(Command::BacktrackBelow(watch.transport.now().placed().len()), cx);
    });
    button("Skip this subtree", skip).enabled(!subject.run.placed().is_empty()).view()
}

pub fn view(subject: &Subject) -> Html {
    let tree = Tree::of_run(subject.run);
    let (width, height) = (tree.width, tree.height);
    // A short tree is drawn larger, so that it can be read from the back of a room.
    let scale = (28_000 / height).min(34_000 / width).clamp(85, 150);
    let em = |units: i32| {
        let hundredths = units * scale / 15;
        format!("{}.{:02}em", hundredths / 100, hundredths % 100)
    };

    let seek = subject.view.with(|watch: &mut Watch, cx, step: Option<u64>| {
        if let Some(step) = step {
            watch.command(Command::Seek(step), cx);
        }
    });
    let preview = subject.view.with(|watch: &mut Watch, _, step| watch.previewed = step);
    let press = seek.reform(|event: MouseEvent| step_at(&event));
    let keys = seek.reform(|event: KeyboardEvent| key(&event));
    let tip = tree.nodes.iter().rposition(|node| node.step == tip_step(subject)).unwrap_or(0);
    let nodes = tree.nodes.iter().enumerate().map(|(index, it)| node(subject, it, index == tip));
    let drawing = html! {
        <div class="tree-sheet">
            <svg class="tree" width={em(width)} height={em(height)} viewBox={format!("0 0 {width} {height}")}
                role="tree" aria-label="Search tree" data-own-keys=""
                onclick={press} onkeydown={keys}
                onpointerover={preview.reform(|event: PointerEvent| step_at(&event).filter(|_| event.pointer_type() != "touch"))}
                onpointerout={preview.reform(|_| None)}
                onfocusin={preview.reform(|event: FocusEvent| step_at(&event).filter(|_| by_keyboard(&event)))}
                onfocusout={preview.reform(|_| None)}>
                <path class="edges" d={tree.edges(false)} />
                <path class="edges open" d={tree.edges(true)} />
                <g>{nodes.collect::<Html>()}</g>
            </svg>
            <svg class="depths" width={em(BAR)} height={em(height)} viewBox={format!("0 0 {BAR} {height}")}
                role="list" aria-label="Nodes reached at each depth">
                {bars(subject.run.nodes_per_depth())}
            </svg>
        </div>
    };
    let previewed = tree.nodes.iter().position(|node| Some(node.step) == subject.previewed);
    tag(
        "div",
        "column tree-panel",
        [
            subject.follow("Tree and nodes at each depth", drawing),
            legend(),
            previewed.map(|index| preview_card(subject, &tree, index)).unwrap_or_default(),
        ],
    )
}

/// The step that placed the newest queen still on the board.
fn tip_step(subject: &Subject) -> u64 {
    subject.run.outline().iter().rfind(|branch| !branch.finished).map_or(0, |branch| branch.step)
}

fn description(subject: &Subject, node: &Node) -> String {
    let name = |square| subject.view.settings.labels.square(square, subject.run.size());
    let name = node.square.map_or("the starting board".into(), name);
    format!("Step {}, {name}: {}", grouped(node.step), node.meaning())
}

fn node(subject: &Subject, node: &Node, is_tip: bool) -> Html {
    // A folded mark shows its size, and any other node the choice that it made.
    let choice = node.choice(subject.run, subject.view.settings.labels);
    let label = match node.size_label() {
        Some(size) => html! { <text y="17">{size}</text> },
        None => html! { <text class="choice" x="10" y="9">{choice}</text> },
    };
    html! {
        <g key={node.step} role="treeitem" class={classes!(node.kind.name(), is_tip.then_some("lit"))}
            transform={format!("translate({} {})", node.x, node.y)} data-step={node.step.to_string()}
            tabindex={if is_tip { "0" } else { "-1" }} aria-level={(node.y / SPACING + 1).to_string()}
            aria-selected={is_tip.to_string()} aria-label={description(subject, node)}>
            <circle r="16" />
            <path d={node.kind.shape()} />
            {label}
        </g>
    }
}

fn item_at(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest("[data-step]").ok()?
}

fn step_at(event: &Event) -> Option<u64> {
    item_at(event)?.get_attribute("data-step")?.parse().ok()
}

fn by_keyboard(event: &Event) -> bool {
    item_at(event).is_some_and(|item| item.matches(":focus-visible").unwrap_or(true))
}

/// Arrows go through the nodes in the order they were reached. Enter and Space give a step to seek.
fn key(event: &KeyboardEvent) -> Option<u64> {
    let item = item_at(event)?;
    let (next, step) = match event.key().as_str() {
        "ArrowDown" | "ArrowRight" => (item.next_element_sibling(), None),
        "ArrowUp" | "ArrowLeft" => (item.previous_element_sibling(), None),
        "Home" => (item.parent_element()?.first_element_child(), None),
        "End" => (item.parent_element()?.last_element_child(), None),
        "Enter" | " " => (None, step_at(event)),
        _ => return None,
    };
    event.prevent_default();
    if let Some(next) = next {
        let _ = next.unchecked_into::<SvgElement>().focus();
    }
    step
}

/// One bar beside each level of the tree.
fn bars(counts: &[u64]) -> Html {
    let most = counts.iter().copied().max().unwrap_or(1) as f64;
    let bar = |(depth, &count): (usize, &u64)| {
        let (y, length) = (
            depth as i32 * SPACING + SPACING / 2,
            (count as f64 / most * f64::from(BAR)).ceil() as u32,
        );
        html! { <g role="listitem"><text y={y.to_string()}>{grouped(count)}</text><path d={format!("M0 {}h{length}", y + 7)} /></g> }
    };
    counts.iter().enumerate().map(bar).collect()
}

fn legend() -> Html {
    let entry = |(kind, name): (Kind, &str)| {
        let mark = html! { <svg class="tree" viewBox="-10 -10 20 20" aria-hidden="true"><g class={kind.name()}><path d={kind.shape()} /></g></svg> };
        tag("span", "", [mark, name.into()])
    };
    let marks = [
        (Kind::Path, "path"),
        (Kind::DeadEnd, "dead end"),
        (Kind::Solution, "solution"),
        (Kind::Folded, "subtree and its size"),
    ];
    tag(
        "p",
        "note legend",
        [marks.into_iter().map(entry).collect(), text("span", "bars", "nodes at each depth")],
    )
}

fn preview_card(subject: &Subject, tree: &Tree, index: usize) -> Html {
    let node = &tree.nodes[index];
    let mut scene = Scene::of_problem(subject.run.problem(), subject.view.settings.labels);
    scene.add_queens(&tree.queens(index), Role::Placed);
    scene.solved = node.kind == Kind::Solution;
    // It takes the side away from the node, so that it never covers it.
    let class = if node.x * 2 > tree.width { "preview left" } else { "preview" };
    tag("div", class, [thumbnail(&scene), text("p", "", &description(subject, node))])
}

//! The board component: a picture, its grid of cells, and the gestures made on them.

use super::cells::Cells;
use super::picture;
use crate::board::Square;
use crate::figure::{Drawing, Role, Scene};
use gloo_events::{EventListener, EventListenerOptions};
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Squares on larger boards are too small for a fingertip on a phone, so zooming is offered.
const LARGEST_UNZOOMED: usize = 12;
const ZOOMED_SQUARE_PX: usize = 44;

const MOVABLE_QUEEN: &str = "[aria-label$=', queen'], [aria-label$='under attack']";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A click, a tap, Enter or Space.
    Press(Square),
    /// A right click, a long press, or the X key.
    Mark(Square),
    /// A queen dragged to an empty square, or moved there with Shift and an arrow key.
    Drag { from: Square, to: Square },
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    /// Without this the board is only looked at.
    #[prop_or_default]
    pub on_gesture: Option<Callback<Gesture>>,
    /// Whether queens that are not given can be dragged.
    #[prop_or_default]
    pub draggable: bool,
    /// Turns off motion, for when the scene changes too fast to follow.
    #[prop_or_default]
    pub still: bool,
}

pub enum Message {
    Click(Element),
    Menu(Element),
    Focus(Element),
    Key(KeyboardEvent),
    Pointer(PointerEvent),
    Zoom,
}

#[derive(Default)]
pub struct Board {
    grid: NodeRef,
    cells: Option<Cells>,
    cursor: Square,
    /// Whether the cursor was moved by a key, so that the focus should follow it.
    cursor_moved: bool,
    /// The queen being held, and the square it is over.
    drag: Option<(Square, Square)>,
    /// A drag ends with a click, which must not also count as a press.
    dragged: bool,
    zoomed: bool,
    /// Keeps a finger that holds a queen from scrolling the page.
    touch_guard: Option<EventListener>,
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Board {
        Board::default()
    }

    fn update(&mut self, cx: &Context<Self>, message: Message) -> bool {
        let props = cx.props();
        let before = (self.cursor, self.drag, self.zoomed);
        let gesture = match message {
            Message::Click(_) if std::mem::take(&mut self.dragged) => None,
            Message::Click(cell) => self.aim_at(&cell).map(Gesture::Press),
            Message::Menu(cell) => self.aim_at(&cell).map(Gesture::Mark),
            Message::Focus(cell) => self.aim_at(&cell).and(None),
            Message::Key(event) => self.key(props, &event),
            Message::Pointer(event) => self.pointer(props, &event),
            Message::Zoom => {
                self.zoomed = !self.zoomed;
                None
            }
        };
        if let (Some(gesture), Some(report)) = (gesture, &props.on_gesture) {
            report.emit(gesture);
        }
        before != (self.cursor, self.drag, self.zoomed)
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { scene, on_gesture, still, .. } = cx.props();
        let mut scene = Scene::clone(scene);
        if let Some((from, over)) = self.drag.filter(|(from, over)| from != over) {
            scene.lines.retain(|&(first, second)| first != from && second != from);
            for queen in scene.queens.iter_mut().filter(|queen| queen.square == from) {
                (queen.square, queen.role) = (over, Role::Trying);
            }
        }
        let drawing = Drawing::new(&scene, true);
        let (n, link, live) = (scene.size.get(), cx.link(), on_gesture.is_some());
        let zoomable = live && n > LARGEST_UNZOOMED;
        let zoomed = zoomable && self.zoomed;
        let side = zoomed.then(|| (n * ZOOMED_SQUARE_PX).to_string());
        let pointer = live.then(|| link.callback(Message::Pointer));
        let menu = live.then(|| {
            link.callback(|event: MouseEvent| {
                event.prevent_default();
                Message::Menu(event.target_unchecked_into())
            })
        });
        let keys = live.then(|| {
            link.batch_callback(|event: KeyboardEvent| {
                is_board_key(&event).then(|| {
                    event.prevent_default();
                    Message::Key(event)
                })
            })
        });
        html! {
            <div class={classes!("board", zoomable.then_some("zoomable"), zoomed.then_some("zoomed"))} >
                <div class="board-window"><div class="board-sheet">
                    {picture(&scene, &drawing, *still)}
                    <svg ref={&self.grid} role="grid" width={side.clone()} height={side} viewBox={drawing.view_box()}
                        class={classes!("cells", live.then_some("live"), cx.props().draggable.then_some("draggable"))}
                        aria-label={format!("Board, {n} by {n}")}
                        aria-readonly={(!live).then_some("true")} tabindex={(!live).then_some("0")}
                        onclick={live.then(|| link.callback(|event: MouseEvent| Message::Click(event.target_unchecked_into())))}
                        onfocusin={live.then(|| link.callback(|event: FocusEvent| Message::Focus(event.target_unchecked_into())))}
                        oncontextmenu={menu} onkeydown={keys}
                        onpointerdown={pointer.clone()} onpointermove={pointer.clone()}
                        onpointerup={pointer.clone()} onpointercancel={pointer} />
                </div></div>
                if zoomable {
                    <button class="zoom" onclick={link.callback(|_| Message::Zoom)}>
                        {if zoomed { "Whole board" } else { "Zoom in" }}
                    </button>
                }
            </div>
        }
    }

    fn rendered(&mut self, cx: &Context<Self>, _first: bool) {
        let Props { scene, on_gesture, draggable, .. } = cx.props();
        if *draggable != self.touch_guard.is_some() {
            self.touch_guard =
                self.grid.cast().filter(|_| *draggable).map(|grid| touch_guard(&grid));
        }
        if !self.cells.as_ref().is_some_and(|cells| cells.fit(scene, on_gesture.is_some())) {
            self.cells =
                self.grid.cast().and_then(|grid| Cells::build(&grid, scene, on_gesture.is_some()));
            (self.cursor, self.drag) = (Square::default(), None);
        }
        if let Some(cells) = &mut self.cells {
            cells.rename(scene);
            let focus = std::mem::take(&mut self.cursor_moved);
            cells.set_tab_stop(on_gesture.as_ref().map(|_| self.cursor), focus);
        }
    }
}

/// A finger on a queen drags it; anywhere else it scrolls. `touch-action` is ignored on SVG shapes.
fn touch_guard(grid: &Element) -> EventListener {
    EventListener::new_with_options(
        grid,
        "touchmove",
        EventListenerOptions::enable_prevent_default(),
        |event| {
            if event.target_unchecked_into::<Element>().matches(MOVABLE_QUEEN).unwrap_or(false)
                && event.cancelable()
            {
                event.prevent_default();
            }
        },
    )
}

fn is_board_key(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
    matches!(key.as_str(), "Home" | "End")
        || (plain
            && (key.starts_with("Arrow") || matches!(key.as_str(), "Enter" | " " | "x" | "X")))
}

fn holds_queen(scene: &Scene, square: Square, movable: bool) -> bool {
    let counts = |role| role != Role::Lifted && !(movable && role == Role::Given);
    scene.queens.iter().any(|queen| queen.square == square && counts(queen.role))
}

fn drag(scene: &Scene, from: Square, to: Square) -> Option<Gesture> {
    let vacant = !holds_queen(scene, to, false) && !scene.blocked.contains(to);
    vacant.then_some(Gesture::Drag { from, to })
}

impl Board {
    /// Puts the cursor on a cell.
    fn aim_at(&mut self, cell: &Element) -> Option<Square> {
        let square = self.cells.as_ref()?.square_of(cell)?;
        self.cursor = square;
        Some(square)
    }

    fn key(&mut self, props: &Props, event: &KeyboardEvent) -> Option<Gesture> {
        let (from, last) = (self.cursor, props.scene.size.get() - 1);
        let (row, col) = (from.row(), from.col());
        let whole_board = event.ctrl_key() || event.meta_key();
        let (row, col) = match event.key().as_str() {
            "ArrowUp" => (row.saturating_sub(1), col),
            "ArrowDown" => (last.min(row + 1), col),
            "ArrowLeft" => (row, col.saturating_sub(1)),
            "ArrowRight" => (row, last.min(col + 1)),
            "Home" => (if whole_board { 0 } else { row }, 0),
            "End" => (if whole_board { last } else { row }, last),
            "x" | "X" => return Some(Gesture::Mark(from)),
            _ => return Some(Gesture::Press(from)),
        };
        let to = Square::new(row, col);
        let carrying =
            event.shift_key() && props.draggable && holds_queen(&props.scene, from, true);
        let gesture = if carrying { Some(drag(&props.scene, from, to)?) } else { None };
        (self.cursor, self.cursor_moved) = (to, from != to);
        gesture
    }

    fn pointer(&mut self, props: &Props, event: &PointerEvent) -> Option<Gesture> {
        let kind = event.type_();
        if kind == "pointermove" && self.drag.is_none() {
            return None;
        }
        let over = self.cells.as_ref()?.square_at(event.client_x().into(), event.client_y().into());
        match (kind.as_str(), self.drag.take()) {
            ("pointerdown", _) => {
                let held =
                    over.filter(|&at| props.draggable && holds_queen(&props.scene, at, true));
                self.drag = held.filter(|_| event.button() == 0).map(|at| (at, at));
                self.dragged = false;
            }
            // With no button down, the queen was let go somewhere off the board.
            ("pointermove", Some((from, last))) if event.buttons() != 0 => {
                self.drag = Some((from, over.unwrap_or(last)));
            }
            ("pointerup", Some((from, _))) if over != Some(from) => {
                self.dragged = true;

                return drag(&props.scene, from, over?);
            }
            _ => {}
        }
        None
    }
}

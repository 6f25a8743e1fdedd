//! From keys, clicks and touches to gestures on squares.

use super::cells::Cells;
use crate::board::Square;
use crate::figure::{Role, Scene};
use gloo_events::{EventListener, EventListenerOptions};
use web_sys::Element;
use yew::prelude::*;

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

#[derive(Default)]
pub struct Input {
    pub cells: Option<Cells>,
    pub cursor: Square,
    /// Whether the cursor was moved by a key, so that the focus should follow it.
    pub cursor_moved: bool,
    /// The queen being held, and the square it is over.
    pub drag: Option<(Square, Square)>,
    /// A drag ends with a click, which must not also count as a press.
    pub dragged: bool,
}

/// A finger on a queen drags it; anywhere else it scrolls. `touch-action` is ignored on SVG shapes.
pub fn touch_guard(grid: &Element) -> EventListener {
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

pub fn is_board_key(event: &KeyboardEvent) -> bool {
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

impl Input {
    /// Puts the cursor on a cell.
    pub fn aim_at(&mut self, cell: &Element) -> Option<Square> {
        let square = self.cells.as_ref()?.square_of(cell)?;
        self.cursor = square;
        Some(square)
    }

    pub fn key(
        &mut self,
        scene: &Scene,
        draggable: bool,
        event: &KeyboardEvent,
    ) -> Option<Gesture> {
        let (from, last) = (self.cursor, scene.size.get() - 1);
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
        let carrying = event.shift_key() && draggable && holds_queen(scene, from, true);
        let gesture = if carrying { Some(drag(scene, from, to)?) } else { None };
        (self.cursor, self.cursor_moved) = (to, from != to);
        gesture
    }

    pub fn pointer(
        &mut self,
        scene: &Scene,
        draggable: bool,
        event: &PointerEvent,
    ) -> Option<Gesture> {
        let kind = event.type_();
        if kind == "pointermove" && self.drag.is_none() {
            return None;
        }
        let over = self.cells.as_ref()?.square_at(event.client_x().into(), event.client_y().into());
        match (kind.as_str(), self.drag.take()) {
            ("pointerdown", _) => {
                let held = over.filter(|&at| draggable && holds_queen(scene, at, true));
                self.drag = held.filter(|_| event.button() == 0).map(|at| (at, at));
                self.dragged = false;
            }
            // With no button down, the queen was let go somewhere off the board.
            ("pointermove", Some((from, last))) if event.buttons() != 0 => {
                self.drag = Some((from, over.unwrap_or(last)));
            }
            ("pointerup", Some((from, _))) if over != Some(from) => {
                self.dragged = true;

                return drag(scene, from, over?);
            }
            _ => {}
        }
        None
    }
}

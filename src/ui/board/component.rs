//! The board component: a picture, with the grid of cells over it.

use super::cells::Cells;
use super::input::{Gesture, Input, is_board_key, touch_guard};
use super::picture::picture;
use crate::board::Square;
use crate::figure::{Drawing, Role, Scene};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Squares on larger boards are too small for a fingertip on a phone, so zooming is offered.
const LARGEST_UNZOOMED: usize = 12;
const ZOOMED_SQUARE_PX: usize = 44;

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
    /// Leaves Enter to the mode, instead of taking it as a press.
    #[prop_or_default]
    pub leaves_enter: bool,
}

pub enum Message {
    Click(Element),
    Menu(Element),
    Focus(Element),
    Key(KeyboardEvent),
    Pointer(PointerEvent),
    Zoom,
    Grow,
}

#[derive(Default)]
pub struct Board {
    grid: NodeRef,
    input: Input,
    zoomed: bool,
    /// Keeps a finger that holds a queen from scrolling the page.
    touch_guard: Option<EventListener>,
    /// Asks for the render that adds the grid's next rows.
    growth: Option<Timeout>,
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Board {
        Board::default()
    }

    fn update(&mut self, cx: &Context<Self>, message: Message) -> bool {
        let props = cx.props();
        let before = (self.input.cursor, self.input.drag, self.zoomed);
        let gesture = match message {
            Message::Click(_) if std::mem::take(&mut self.input.dragged) => None,
            Message::Click(cell) => self.input.aim_at(&cell).map(Gesture::Press),
            Message::Menu(cell) => self.input.aim_at(&cell).map(Gesture::Mark),
            Message::Focus(cell) => self.input.aim_at(&cell).and(None),
            Message::Key(event) => self.input.key(&props.scene, props.draggable, &event),
            Message::Pointer(event) => self.input.pointer(&props.scene, props.draggable, &event),
            Message::Grow => return true,
            Message::Zoom => {
                self.zoomed = !self.zoomed;
                None
            }
        };
        if let (Some(gesture), Some(report)) = (gesture, &props.on_gesture) {
            report.emit(gesture);
        }
        before != (self.input.cursor, self.input.drag, self.zoomed)
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { scene, on_gesture, still, .. } = cx.props();
        let mut scene = Scene::clone(scene);
        if let Some((from, over)) = self.input.drag.filter(|(from, over)| from != over) {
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
            let leaves_enter = cx.props().leaves_enter;
            link.batch_callback(move |event: KeyboardEvent| {
                let left = leaves_enter && event.key() == "Enter";
                (is_board_key(&event) && !left).then(|| {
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
        let Props { scene, on_gesture, draggable, still, .. } = cx.props();
        if *draggable != self.touch_guard.is_some() {
            self.touch_guard =
                self.grid.cast().filter(|_| *draggable).map(|grid| touch_guard(&grid));
        }
        if !self.input.cells.as_ref().is_some_and(|cells| cells.fit(scene, on_gesture.is_some())) {
            self.input.cells =
                self.grid.cast().and_then(|grid| Cells::new(grid, scene, on_gesture.is_some()));
            (self.input.cursor, self.input.drag) = (Square::default(), None);
        }
        if let Some(cells) = &mut self.input.cells {
            self.growth = cells.grow().unwrap_or(false).then(|| {
                let link = cx.link().clone();
                Timeout::new(0, move || link.send_message(Message::Grow))
            });
            // Names that change too fast to be read out are left until the board comes to rest.
            if !still {
                cells.rename(scene);
            }
            let focus = std::mem::take(&mut self.input.cursor_moved);
            cells.set_tab_stop(on_gesture.as_ref().map(|_| self.input.cursor), focus);
        }
    }
}

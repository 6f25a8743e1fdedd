//! The board component: a picture, with the grid of cells over it.

use super::cells::Cells;
use super::input::{Allowed, Input, is_board_key};
use super::picture::{picture, sweep};
use crate::board::Square;
use crate::figure::{Drawing, Gesture, Scene};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// Squares on larger boards are too small for a fingertip on a phone, so zooming is offered.
const LARGEST_UNZOOMED: usize = 12;
const ZOOMED_SQUARE_PX: usize = 44;
const ZOOMED_SQUARES_IN_VIEW: usize = 9;

/// A little less than Android waits before it asks for the context menu. iOS never asks.
const HOLD_MS: u32 = 400;

/// Whether a stroke that starts on an empty square is a swipe.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Swiping {
    #[default]
    Never,
    /// Except by a finger on a zoomed board, which scrolls it.
    UnlessScrolling,
    Always,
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
    #[prop_or_default]
    pub swiping: Swiping,
    /// Lets squares be pressed in quick succession. Elsewhere a double click counts as one press.
    #[prop_or_default]
    pub repeats: bool,
    /// A queen whose lines sweep out once, and again whenever the number changes.
    #[prop_or_default]
    pub landed: Option<(Square, usize)>,
    /// Turns off motion, for when the scene changes too fast to follow.
    #[prop_or_default]
    pub still: bool,
    /// Leaves Enter to the mode, instead of taking it as a press.
    #[prop_or_default]
    pub leaves_enter: bool,
}

pub enum Message {
    Click(Element, MouseEvent),
    Menu(Element),
    Focus(Element),
    Key(KeyboardEvent),
    PointerDown(PointerEvent),
    Pointer(PointerEvent),
    Held,
    Zoom,
    Grow,
}

#[derive(Default)]
pub struct Board {
    grid: NodeRef,
    input: Input,
    zoomed: bool,
    /// The square that the zoomed board was last scrolled to.
    revealed: Option<Square>,
    hold: Option<Timeout>,
    touch_guard: Option<EventListener>,
    /// Asks for the render that adds the grid's next rows.
    growth: Option<Timeout>,
}

impl Board {
    /// All that changes what is drawn, apart from the properties.
    fn look(&self) -> impl PartialEq + use<> {
        (self.input.cursor, self.input.pointer.progress(), self.zoomed)
    }

    fn is_zoomed(&self, scene: &Scene) -> bool {
        self.zoomed && scene.size.get() > LARGEST_UNZOOMED
    }

    fn pointer_down(&mut self, cx: &Context<Self>, event: &PointerEvent) {
        let (props, link) = (cx.props(), cx.link().clone());
        let is_finger = event.pointer_type() != "mouse";
        let swipe = match props.swiping {
            Swiping::Never => false,
            Swiping::UnlessScrolling => !(is_finger && self.is_zoomed(&props.scene)),
            Swiping::Always => true,
        };
        self.input.pointer_down(&props.scene, Allowed { drag: props.draggable, swipe }, event);
        self.hold =
            is_finger.then(|| Timeout::new(HOLD_MS, move || link.send_message(Message::Held)));
    }
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Board {
        Board::default()
    }

    fn update(&mut self, cx: &Context<Self>, message: Message) -> bool {
        let props = cx.props();
        let before = self.look();
        let gesture = match message {
            Message::Click(cell, event) => self.input.click(&cell, &event),
            Message::Menu(cell) => {
                self.input.aim_at(&cell).and_then(|square| self.input.pointer.menu(square))
            }
            Message::Focus(cell) => self.input.aim_at(&cell).and(None),
            Message::Key(event) => self.input.key(&props.scene, props.draggable, &event),
            Message::PointerDown(event) => {
                self.pointer_down(cx, &event);
                None
            }
            Message::Pointer(event) => self.input.pointer_moved(&props.scene, &event),
            Message::Held => self.input.pointer.held(),
            Message::Grow => return true,
            Message::Zoom => {
                self.zoomed = !self.zoomed;
                None
            }
        };
        if let (Some(gesture), Some(report)) = (gesture, &props.on_gesture) {
            report.emit(gesture);
        }
        before != self.look()
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Props { scene, on_gesture, still, .. } = cx.props();
        let mut scene = Scene::clone(scene);
        self.input.pointer.preview(&mut scene);
        let (n, link, live) = (scene.size.get(), cx.link(), on_gesture.is_some());
        let zoomable = live && n > LARGEST_UNZOOMED;
        let zoomed = zoomable && self.zoomed;
        let in_view = if zoomed { ZOOMED_SQUARES_IN_VIEW } else { n };
        let drawing = Drawing::in_window(&scene, in_view);
        let landed = cx.props().landed.map(|(queen, key)| sweep(&scene, &drawing, queen, key));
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
                <div class="board-window"><div class={classes!("board-sheet", (scene.solved && !still).then_some("glowing"))}>
                    {picture(&scene, &drawing, *still)}
                    {landed.into_iter().collect::<Html>()}
                    <svg ref={&self.grid} role="grid" width={side.clone()} height={side} viewBox={drawing.view_box()}
                        class={classes!("cells", live.then_some("live"), cx.props().draggable.then_some("draggable"))}
                        aria-label={format!("Board, {n} by {n}")}
                        aria-readonly={(!live).then_some("true")} tabindex={(!live).then_some("0")}
                        onclick={live.then(|| link.callback(|event: MouseEvent| Message::Click(event.target_unchecked_into(), event)))}
                        data-repeats={cx.props().repeats.then_some("")}
                        onfocusin={live.then(|| link.callback(|event: FocusEvent| Message::Focus(event.target_unchecked_into())))}
                        oncontextmenu={menu} onkeydown={keys}
                        onpointerdown={live.then(|| link.callback(Message::PointerDown))} onpointermove={pointer.clone()}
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
                self.grid.cast().filter(|_| *draggable).map(|grid| self.input.touch_guard(&grid));
        }
        if !self.input.cells.as_ref().is_some_and(|cells| cells.fit(scene, on_gesture.is_some())) {
            self.input.cells =
                self.grid.cast().and_then(|grid| Cells::new(grid, scene, on_gesture.is_some()));
            self.input.cursor = Square::default();
            self.input.pointer.reset();
        }
        let wanted = scene.rings.first().copied().filter(|_| self.is_zoomed(scene));
        if let Some(cells) = &mut self.input.cells {
            self.growth = cells.grow().unwrap_or(false).then(|| {
                let link = cx.link().clone();
                Timeout::new(0, move || link.send_message(Message::Grow))
            });
            // Names that change too fast to be read out are left until the board comes to rest.
            if !still {
                cells.rename(scene);
            }
            if let Some(square) = wanted.filter(|_| wanted != self.revealed) {
                cells.centre_on(square);
            }
            self.revealed = wanted;
            let focus = std::mem::take(&mut self.input.cursor_moved);
            cells.set_tab_stop(on_gesture.as_ref().map(|_| self.input.cursor), focus);
        }
    }
}

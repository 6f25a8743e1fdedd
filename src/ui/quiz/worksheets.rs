//! The dialog in which a teacher orders worksheets and their key.

use crate::browser::{files, slices::in_slices};
use crate::homework::{Ask, MOST_SHEETS, WorksheetOrder, Worksheets};
use crate::search::Algo;
use crate::settings::Settings;
use crate::ui::widgets::{Dialog, alert, button, checkbox, number_field};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

const USUAL_CLASS: u32 = 30;
const NOT_SAVED: &str = "This browser did not let the file be saved.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub settings: Settings,
    pub on_close: Callback<()>,
}

#[derive(Clone, Copy)]
pub enum Document {
    Sheets,
    Key,
}

pub enum Message {
    Kind(Ask, bool),
    Tree(bool),
    Sheets(u64),
    Seed(u64),
    Save(Document),
    Saved(Result<(), String>),
}

pub struct WorksheetDialog {
    order: WorksheetOrder,
    is_writing: bool,
    fault: Option<String>,
}

fn kinds() -> impl Iterator<Item = Ask> {
    Ask::ALL.into_iter().filter(|&ask| ask != Ask::Mixed)
}

impl Component for WorksheetDialog {
    type Message = Message;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> WorksheetDialog {
        let settings = &cx.props().settings;
        let order = WorksheetOrder {
            problem: settings.problem.clone(),
            axis: settings.axis(),
            algo: Some(settings.algo()).filter(|algo| algo.is_complete()).unwrap_or(Algo::Rows),
            labels: settings.labels,
            seed: settings.seed,
            sheets: USUAL_CLASS,
            kinds: if settings.ask == Ask::Move { kinds().collect() } else { settings.ask.kinds() },
            has_tree: true,
        };
        WorksheetDialog { order, is_writing: false, fault: None }
    }

    fn update(&mut self, cx: &Context<Self>, message: Message) -> bool {
        self.fault = None;
        match message {
            Message::Kind(ask, wanted) => {
                let is_wanted =
                    |it: &Ask| if *it == ask { wanted } else { self.order.kinds.contains(it) };
                self.order.kinds = kinds().filter(is_wanted).collect();
            }
            Message::Tree(wanted) => self.order.has_tree = wanted,
            Message::Sheets(sheets) => self.order.sheets = sheets as u32,
            Message::Seed(seed) => self.order.seed = seed as u32,
            Message::Save(document) => {
                self.is_writing = true;
                let (order, link) = (self.order.clone(), cx.link().clone());
                spawn_local(async move {
                    link.send_message(Message::Saved(save(order, document).await))
                });
            }
            Message::Saved(outcome) => (self.is_writing, self.fault) = (false, outcome.err()),
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let (order, link) = (&self.order, cx.link());
        let kind = |ask: Ask| {
            checkbox(
                ask.title(),
                order.kinds.contains(&ask),
                link.callback(move |on| Message::Kind(ask, on)),
            )
        };
        let save = |label, document| {
            button(label, link.callback(move |()| Message::Save(document)))
                .enabled(!self.is_writing)
        };
        html! {
            <Dialog title="Worksheets" on_close={cx.props().on_close.clone()}>
                <div class="column">
                    <p class="note">{"A different page for each student, on this board and with this algorithm. \
                        The same choices always give the same sheets, so the key can be made later."}</p>
                    <div role="group" aria-label="Questions">
                        {kinds().map(kind).collect::<Html>()}
                        {checkbox("A search tree to complete", order.has_tree, link.callback(Message::Tree))}
                    </div>
                    <div class="row">
                        {number_field("Students", order.sheets.into(), [1, MOST_SHEETS.into()], link.callback(Message::Sheets))}
                        {number_field("Set", order.seed.into(), [0, u32::MAX.into()], link.callback(Message::Seed))}
                    </div>
                    <div class="row">
                        {save("Save the worksheets", Document::Sheets).primary().view()}
                        {save("Save the key", Document::Key).view()}
                    </div>
                    <p class="note" role="status">
                        {if self.is_writing { "Writing…" } else { "Each is a file to open and print." }}
                    </p>
                    if let Some(fault) = &self.fault { {alert(fault)} }
                </div>
            </Dialog>
        }
    }
}

async fn save(order: WorksheetOrder, document: Document) -> Result<(), String> {
    let (seed, mut writing) = (order.seed, order.write());
    let written = in_slices(None, || writing.work()).await.map_err(|_| NOT_SAVED)?;
    let Worksheets { sheets, key } = written.map_err(|why| why.to_string())?;
    let (ending, text) = match document {
        Document::Sheets => ("worksheets", sheets),
        Document::Key => ("key", key),
    };
    files::download(&format!("n-queens-set-{seed}-{ending}.html"), &text)
        .map_err(|_| NOT_SAVED.into())
}

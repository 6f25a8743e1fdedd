//! Making and saving files: the app itself, figures, and ranges of steps.

mod screen;

use super::panel::Subject;
use crate::browser::clock::Slice;
use crate::browser::{files, runtime::runtime};
use crate::figure::{Figure, Progress, StepExport, StepFormat};
use crate::search::{Machine, Run};
use crate::settings::Settings;
use crate::share::{Draft, SCRIPT_FILE, SINGLE_FILE, page_around_script};
use crate::ui::widgets::button;
use crate::words::grouped;
use gloo_timers::callback::Timeout;
use js_sys::Array;
pub use screen::view;
use std::task::Poll;
use yew::prelude::*;

/// Enough for a slide, or for a page's width in print.
const PNG_PIXELS: u32 = 1600;

const SVG: &str = "image/svg+xml";

#[derive(Clone)]
pub enum Request {
    SingleFile,
    Script,
    Svg,
    Png,
    Tikz,
    Tree,
    /// A new text for the range's first or last step.
    Range(usize, String),
    /// Exports the range, first ending it on another step if one is given.
    Steps(StepFormat, Option<u64>),
    Continue,
    Cancel,
    Failed,
}

struct Job {
    format: StepFormat,
    export: StepExport,
    first: u64,
    /// The file so far, kept outside the wasm's memory, which never shrinks.
    parts: Array,
    _next_slice: Timeout,
}

pub struct Exports {
    send: Callback<Request>,
    range: [String; 2],
    job: Option<Job>,
    fault: Option<String>,
    /// A button that gets round the fault.
    offer: Option<(String, Request)>,
}

impl Exports {
    /// The range starts as the one being played, or else as the whole search.
    pub fn new(settings: &Settings, send: Callback<Request>) -> Exports {
        let range = [settings.to.and(settings.step), settings.to];
        let range = range.map(|step| step.map(|step| step.to_string()).unwrap_or_default());
        Exports { send, range, job: None, fault: None, offer: None }
    }

    pub fn button(&self, label: &str, request: Request) -> Html {
        button(label.to_owned(), self.send.reform(move |()| request.clone())).view()
    }

    pub fn serve(&mut self, request: Request, subject: &Subject, draft: &Draft) {
        (self.fault, self.offer) = (None, None);
        if self.try_to_serve(request, subject, draft).is_none() {
            self.fault.get_or_insert("This browser would not make the file.".into());
        }
    }

    fn try_to_serve(&mut self, request: Request, subject: &Subject, draft: &Draft) -> Option<()> {
        let (settings, run) = (&subject.settings, subject.run.as_ref());
        let board = || subject.scene.as_ref().map(Figure::of_scene);
        let step = run.map(|run| format!("-step-{}", run.step())).unwrap_or_default();
        let name = |ending: &str| format!("{}-queens{step}{ending}", settings.size());
        let saved = match request {
            Request::SingleFile => {
                let [before, after] = page_around_script(draft.settings());
                let parts = Array::of3(&before.into(), &runtime()?.script_source(), &after.into());
                files::download_parts(SINGLE_FILE, "text/html", &parts)
            }
            Request::Script => {
                let parts = Array::of1(&runtime()?.script_source());
                files::download_parts(SCRIPT_FILE, "text/javascript", &parts)
            }
            Request::Svg => files::download(&name(".svg"), SVG, &board()?.svg()),
            Request::Tikz => files::download(&name(".tex"), "application/x-tex", &board()?.tikz()),
            Request::Png => {
                let send = self.send.clone();
                let failed = Box::new(move || send.emit(Request::Failed));
                files::download_png(name(".png"), &board()?.svg(), PNG_PIXELS, failed)
            }
            Request::Tree => files::download(
                &name("-tree.svg"),
                SVG,
                &Figure::of_tree(run?, settings.labels, settings.tree, usize::MAX).svg(),
            ),
            Request::Range(end, text) => {
                self.range[end] = text;
                Ok(())
            }
            Request::Steps(format, last) => return self.start(format, last, run?, settings),
            Request::Continue => return self.work(settings),
            Request::Cancel => {
                self.job = None;
                Ok(())
            }
            Request::Failed => return None,
        };
        saved.ok()
    }

    fn start(
        &mut self,
        format: StepFormat,
        last: Option<u64>,
        shown: &Run,
        settings: &Settings,
    ) -> Option<()> {
        if let Some(last) = last {
            self.range[1] = last.to_string();
        }
        let read = |text: &str, empty| match text.trim() {
            "" => Some(empty),
            text => text.parse::<u64>().ok(),
        };
        let range = read(&self.range[0], 0).zip(read(&self.range[1], u64::MAX));
        let Some((first, last)) = range.filter(|(first, last)| first <= last) else {
            self.fault =
                Some("The steps must be whole numbers, the first no later than the last.".into());
            return None;
        };
        let run = match shown.step() <= first {
            true => shown.clone(),
            false => shown.restarted(),
        };
        let export = StepExport::new(format, run, [first, last], settings.labels, settings.attacks);
        let (parts, _next_slice) = (Array::new(), self.next_slice());
        self.job = Some(Job { format, export, first, parts, _next_slice });
        Some(())
    }

    fn next_slice(&self) -> Timeout {
        let send = self.send.clone();
        Timeout::new(0, move || send.emit(Request::Continue))
    }

    fn work(&mut self, settings: &Settings) -> Option<()> {
        let Job { format, mut export, first, parts, .. } = self.job.take()?;
        let end = Slice::start().work(|| match export.work() {
            Progress::Working => Poll::Pending,
            Progress::Text(text) => {
                parts.push(&text.into());
                Poll::Pending
            }
            end => Poll::Ready(end),
        });
        match end {
            Poll::Ready(Progress::Done(text, last)) => {
                parts.push(&text.into());
                let (ending, media_type) = match format {
                    StepFormat::Sheet => ("html", "text/html"),
                    StepFormat::Csv => ("csv", "text/csv"),
                };
                let name = format!("{}-queens-steps-{first}-{last}.{ending}", settings.size());
                return files::download_parts(&name, media_type, &parts).ok();
            }
            Poll::Ready(Progress::TooLarge(last)) => {
                let most = grouped(format.limit());
                self.fault =
                    Some(format!("That would be too large: this file takes up to {most} steps."));
                let label = format!("Export steps {} to {}", grouped(first), grouped(last));
                self.offer = Some((label, Request::Steps(format, Some(last))));
            }
            Poll::Ready(Progress::PastTheEnd(last)) => {
                self.fault = Some(format!("The search ends sooner, at step {}.", grouped(last)));
            }
            _ => {
                self.job =
                    Some(Job { format, export, first, parts, _next_slice: self.next_slice() })
            }
        }
        Some(())
    }
}

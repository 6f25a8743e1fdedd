//! The `quiz` mode: the student says what an algorithm does next.

mod screen;
mod worksheets;

use crate::browser::clock::Slice;
use crate::browser::js;
use crate::figure::Scene;
use crate::homework::{Ask, Response, Sitting};
use crate::search::{Command, Quiz, Run};
use crate::settings::Settings;
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use crate::ui::transport::Transport;
use std::rc::Rc;
use yew::Html;

enum Progress {
    /// On the way to the first step, with the record of any answers that were given before a reload.
    Seeking(String),
    Sitting(Sitting),
}

struct QuizMode {
    /// The settings that decide the questions, and no others.
    paper: Settings,
    /// Finds the step to start from, which a teacher may set far into a search.
    transport: Transport<Run>,
    progress: Progress,
    is_printing: bool,
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    Box::new(QuizMode::new(paper_of(cx.settings), String::new()))
}

fn paper_of(settings: &Settings) -> Settings {
    let Settings { mode, ask, seed, step, .. } = *settings;
    let (problem, algos, by) =
        (settings.problem.clone(), vec![settings.algo()], Some(settings.axis()));
    Settings { mode, problem, algos, by, ask, seed, step, ..Settings::default() }
}

impl QuizMode {
    fn new(paper: Settings, record: String) -> QuizMode {
        let start = Run::of(paper.algo(), &paper.search());
        let step = match paper.ask {
            Ask::Move => paper.step.unwrap_or_else(|| Quiz::seeded_step(&start, paper.seed)),
            _ => 0,
        };
        let (transport, progress) = (Transport::new(start), Progress::Seeking(record));
        let mut mode = QuizMode { paper, transport, progress, is_printing: false };
        mode.seek(Command::Seek(step));
        mode
    }

    fn sitting(&self) -> Option<&Sitting> {
        match &self.progress {
            Progress::Sitting(sitting) => Some(sitting),
            Progress::Seeking(_) => None,
        }
    }

    fn seek(&mut self, command: Command) {
        self.transport.command(command);
        self.begin_if_there();
    }

    fn begin_if_there(&mut self) {
        if let Progress::Seeking(record) = &self.progress
            && self.transport.player.seeking().is_none()
        {
            let mut sitting = Sitting::new(self.paper.ask, self.transport.now(), self.paper.seed);
            sitting.replay(record);
            self.progress = Progress::Sitting(sitting);
        }
    }

    fn start_again(&mut self) {
        self.progress = Progress::Seeking(String::new());
        self.begin_if_there();
    }

    fn respond(&mut self, cx: &mut Context, response: Response) {
        let Progress::Sitting(sitting) = &mut self.progress else { return };
        let Some(correct) = sitting.respond(response) else { return };
        cx.emit(
            "answer",
            js::object(&[
                ("question", sitting.results().len().into()),
                ("of", sitting.questions().into()),
                ("correct", correct.into()),
                ("score", sitting.score().into()),
                ("seed", self.paper.seed.into()),
            ]),
        );
    }
}

impl Mode for QuizMode {
    fn configure(&mut self, cx: &mut Context) {
        let paper = paper_of(cx.settings);
        // Answers to other questions are no use.
        let memo = cx.memo.take();
        let record =
            memo.as_deref().and_then(|it| it.strip_prefix(&paper.query())?.strip_prefix('\n'));
        if paper != self.paper || record.is_some() {
            *self = QuizMode::new(paper, record.unwrap_or_default().to_owned());
        }
    }

    fn memo(&self) -> Option<Rc<str>> {
        let record = match &self.progress {
            Progress::Seeking(record) => record.clone(),
            Progress::Sitting(sitting) => sitting.record(),
        };
        (!record.is_empty()).then(|| format!("{}\n{record}", self.paper.query()).into())
    }

    fn leave(&mut self) {
        self.is_printing = false;
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(match self.sitting() {
            Some(sitting) => sitting.scene(settings.labels, settings.attacks),
            None => Scene::of_run(self.transport.now(), settings.labels, settings.attacks),
        })
    }

    fn report(&self) -> Report {
        let Some(sitting) = self.sitting() else {
            return Report { finished: false, ..Report::of_run(self.transport.now()) };
        };
        let search = sitting.run().map(Report::of_run).unwrap_or_default();
        Report { queens: sitting.queens(), finished: sitting.is_over(), ..search }
    }

    fn activity(&self) -> Activity {
        if self.sitting().is_some() { Activity::Idle } else { Activity::Loading }
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, _: &mut Context) -> bool {
        if self.sitting().is_some() {
            return false;
        }
        let moved = self.transport.tick(elapsed_ms, slice);
        self.begin_if_there();
        moved
    }

    fn command(&mut self, command: Command, _: &mut Context) {
        if command == Command::Pause && self.sitting().is_none() {
            self.seek(command);
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let response = match key.name.as_str() {
            "b" | "B" if !key.control && self.paper.ask == Ask::Move => Response::Backtrack,
            "Enter" if self.sitting().is_some_and(Sitting::is_correcting) => Response::CarryOn,
            _ => return false,
        };
        self.respond(cx, response);
        true
    }
}

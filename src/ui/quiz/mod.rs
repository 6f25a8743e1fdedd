//! The `quiz` mode: the search stops, and the student says what it does next.

mod screen;

use crate::browser::clock::Slice;
use crate::browser::js;
use crate::figure::{Queen, Role, Scene};
use crate::search::{Algo, Answer, Command, Quiz, Run, Search};
use crate::settings::Settings;
use crate::ui::mode::{Activity, Context, Key, Mode, Report, View};
use crate::ui::transport::Transport;
use yew::Html;

struct QuizMode {
    /// Finds the step to start from, which a teacher may set far into a search.
    transport: Transport<Run>,
    /// There is none until that step is reached.
    quiz: Option<Quiz>,
    algo: Algo,
    search: Search,
    fixed_step: Option<u64>,
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    Box::new(QuizMode::new(cx.settings))
}

impl QuizMode {
    fn new(settings: &Settings) -> QuizMode {
        let start = Run::of(settings.algo(), &settings.search());
        let step = settings.step.unwrap_or_else(|| Quiz::seeded_step(&start, settings.seed));
        let mut mode = QuizMode {
            transport: Transport::new(start),
            quiz: None,
            algo: settings.algo(),
            search: settings.search(),
            fixed_step: settings.step,
        };
        mode.seek(Command::Seek(step));
        mode
    }

    fn seek(&mut self, command: Command) {
        self.transport.command(command);
        self.begin_if_there();
    }

    fn begin_if_there(&mut self) {
        self.quiz = self
            .transport
            .player
            .seeking()
            .is_none()
            .then(|| Quiz::new(self.transport.now().clone()));
    }

    fn now(&self) -> &Run {
        self.quiz.as_ref().map_or(self.transport.now(), Quiz::run)
    }

    fn answer(&mut self, cx: &mut Context, answer: Answer) {
        let Some(quiz) = &mut self.quiz else { return };
        let Some(correct) = quiz.answer(answer) else { return };
        cx.emit(
            "answer",
            js::object(&[
                ("question", quiz.results().len().into()),
                ("of", quiz.questions().into()),
                ("correct", correct.into()),
                ("score", quiz.score().into()),
                ("seed", self.search.seed.into()),
            ]),
        );
    }

    fn carry_on(&mut self) {
        if let Some(quiz) = &mut self.quiz {
            quiz.carry_on();
        }
    }
}

impl Mode for QuizMode {
    fn configure(&mut self, cx: &mut Context) {
        let settings = cx.settings;
        if (self.algo, &self.search, self.fixed_step)
            != (settings.algo(), &settings.search(), settings.step)
        {
            *self = QuizMode::new(settings);
        }
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    /// A wrong square shows its attacker, and the right one is ringed.
    fn scene(&self, settings: &Settings) -> Option<Scene> {
        let mut scene = Scene::of_run(self.now(), settings.labels, settings.attacks);
        let Some(mistake) = self.quiz.as_ref().and_then(Quiz::mistake) else { return Some(scene) };
        scene.focus = self.quiz.as_ref().and_then(Quiz::line_in_question);
        if let Answer::Place(square) = mistake.right {
            scene.ring = Some(square);
        }
        if let (Answer::Place(square), Some(attacker)) = (mistake.given, mistake.attacker) {
            scene.queens.retain(|queen| queen.square != square);
            scene.queens.push(Queen { square, role: Role::Attacked, key: u32::MAX });
            scene.lines = vec![(attacker, square)];
        }
        Some(scene)
    }

    fn report(&self) -> Report {
        Report {
            finished: self.quiz.as_ref().is_some_and(Quiz::is_over),
            ..Report::of_run(self.now())
        }
    }

    fn activity(&self) -> Activity {
        if self.quiz.is_some() { Activity::Idle } else { Activity::Loading }
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, _: &mut Context) -> bool {
        if self.quiz.is_some() {
            return false;
        }
        let moved = self.transport.tick(elapsed_ms, slice);
        self.begin_if_there();
        moved
    }

    fn command(&mut self, command: Command, _: &mut Context) {
        if command == Command::Pause && self.quiz.is_none() {
            self.seek(command);
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let backtrack = key.name.eq_ignore_ascii_case("b") && !key.control;
        if backtrack {
            self.answer(cx, Answer::Backtrack);
        }
        backtrack
    }
}

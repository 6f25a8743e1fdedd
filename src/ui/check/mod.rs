//! The `check` mode: judge pasted boards, and set problems.

mod inbox;
mod paste_box;
mod screen;
mod summary;

use crate::board::{Size, Square, SquareSet};
use crate::browser::clock::Slice;
use crate::check::{Editor, Group, Pager, Tool, Verdict};
use crate::figure::{Role, Scene};
use crate::settings::Settings;
use crate::sliced::ready_if;
use crate::ui::board::Gesture;
use crate::ui::mode::{Activity, Context, Mode, Report, View};
use inbox::Inbox;
use std::task::Poll;
use yew::Html;

/// More lines of attack than this only blacken the board.
const MOST_LINES: usize = 200;
/// How often a growing count is redrawn.
const REDRAW_MS: f64 = 200.0;

pub struct Check {
    editor: Editor,
    verdict: Verdict,
    tool: Tool,
    /// Why the last press did nothing.
    refusal: Option<String>,
    /// The size last chosen by hand, for texts that give none.
    hint: Size,
    inbox: Inbox,
    /// Which pasted board is on show, until it is changed by hand.
    pager: Option<Pager>,
    /// Whether the pager has yet to find it.
    turning: bool,
    /// The choice in the "Copy as" list.
    copy_as: usize,
    since_redraw_ms: f64,
}

pub fn open(cx: &mut Context) -> Box<dyn Mode> {
    let editor = Editor::new(cx.settings.problem.clone(), cx.settings.position.clone());
    Box::new(Check {
        verdict: Verdict::new(editor.position()),
        editor,
        tool: Tool::Queen,
        refusal: None,
        hint: cx.settings.size(),
        inbox: Inbox::default(),
        pager: None,
        turning: false,
        copy_as: 0,
        since_redraw_ms: 0.0,
    })
}

impl Check {
    fn show(&mut self, editor: Editor) {
        self.verdict = Verdict::new(editor.position());
        (self.editor, self.refusal) = (editor, None);
        // Most verdicts take only these two steps, and so never flicker.
        let _ = (self.verdict.work(), self.verdict.work());
    }

    /// Shows a board that is not one of those pasted.
    fn show_own(&mut self, editor: Editor) {
        (self.pager, self.turning, self.hint) = (None, false, editor.problem().size());
        self.show(editor);
    }

    fn gesture(&mut self, cx: &mut Context, gesture: Gesture) {
        let (mut editor, labels) = (self.editor.clone(), cx.settings.labels);
        self.refusal = match gesture {
            Gesture::Press(square) => editor.press(self.tool, square, labels).err(),
            Gesture::Mark(square) => editor.press(Tool::Block, square, labels).err(),
            Gesture::Lift(square) => editor.press(Tool::Queen, square, labels).err(),
            Gesture::Swipe(_) => return,
            Gesture::Drag { from, to } => {
                editor.slide(from, to);
                None
            }
        };
        if self.refusal.is_none() {
            self.show_own(editor);
        }
    }

    fn open_group(&mut self, _: &mut Context, group: Group) {
        (self.pager, self.turning) = (Some(Pager::new(group)), true);
        self.turn();
    }

    fn turn_to(&mut self, _: &mut Context, number: u64) {
        if let Some(pager) = &mut self.pager {
            pager.turn_to(number);
            self.turning = true;
            self.turn();
        }
    }

    /// Looks a little further for the pager's board, and shows it once it is found.
    fn turn(&mut self) {
        let found =
            self.pager.as_mut().zip(self.inbox.audit()).map(|(pager, audit)| pager.find(audit));
        self.turning = found == Some(Poll::Pending);
        if let Some(Poll::Ready(Some(position))) = found {
            self.show(Editor::of(position));
        }
    }

    /// One step of the most pressing work. Says whether some piece of work has ended.
    fn step(&mut self) -> bool {
        if self.inbox.is_working() {
            self.inbox.step();
            if let Some(audit) = self.inbox.audit() {
                self.pager = Some(Pager::opening(audit));
                self.turn();
            }
            !self.inbox.is_working()
        } else if self.turning {
            self.turn();
            !self.turning
        } else {
            self.verdict.work().is_ready()
        }
    }

    fn board(&self, settings: &Settings) -> Scene {
        let (problem, position) = (self.editor.problem(), self.verdict.position());
        let mut scene = Scene::of_problem(problem, settings.labels);
        let attacked = self.verdict.attacked_queens();
        for &queen in position.queens.iter().filter(|queen| !problem.queens().contains(queen)) {
            let wrong = attacked.contains(queen) || problem.blocked().contains(queen);
            scene.add_queens(&[queen], if wrong { Role::Attacked } else { Role::Placed });
        }
        scene.lines = self.verdict.attacks().iter().copied().take(MOST_LINES).collect();
        scene.solved = position.is_solution();
        if settings.attacks {
            scene.shaded = SquareSet::attacked_by(&position.queens, position.size);
        }
        scene
    }

    fn queens(&self) -> &[Square] {
        &self.verdict.position().queens
    }
}

impl Mode for Check {
    fn configure(&mut self, cx: &mut Context) {
        let Settings { problem, position, .. } = cx.settings;
        if problem != self.editor.problem() || *position != self.editor.movable() {
            self.show_own(Editor::new(problem.clone(), position.clone()));
        }
    }

    fn record(&self, settings: &mut Settings) {
        settings.problem = self.editor.problem().clone();
        settings.position = self.editor.movable();
    }

    fn view(&self, view: &View) -> Html {
        screen::view(self, view)
    }

    fn scene(&self, settings: &Settings) -> Option<Scene> {
        Some(self.board(settings))
    }

    fn report(&self) -> Report {
        Report { queens: self.queens().to_vec(), ..Report::default() }
    }

    fn activity(&self) -> Activity {
        let working = self.inbox.is_working() || self.turning || self.verdict.is_working();
        if working { Activity::Working } else { Activity::Idle }
    }

    fn tick(&mut self, elapsed_ms: f64, slice: Slice, _: &mut Context) -> bool {
        self.since_redraw_ms += elapsed_ms;
        let redraw =
            slice.work(|| ready_if(self.step())).is_ready() || self.since_redraw_ms > REDRAW_MS;
        if redraw {
            self.since_redraw_ms = 0.0;
        }
        redraw
    }
}

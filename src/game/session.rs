//! One board being played: the game, its saving, its hints and its wins.

use super::hint::moves_back_to_solvable;
use super::{Action, Announcement, Collection, Game, Hint, HintDepth, Novelty, Saves, Trouble};
use crate::board::{Problem, Square, SquareSet};
use crate::sliced::Sliced;
use crate::solutions::{Solution, SolutionName};
use std::rc::Rc;
use std::task::Poll;

/// Work that the latest announcement is waiting for. Any move drops it.
enum Job {
    Hint(Sliced<Hint>),
    Retreat(Sliced<Option<usize>>),
    SolutionName(Sliced<Option<SolutionName>>),
}

/// A board that the player has just solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub solution: Solution,
    pub hints: u32,
}

pub struct Session {
    saves: Rc<Saves>,
    start: Vec<Square>,
    game: Game,
    collection: Collection,
    announcement: Announcement,
    trouble: Option<Trouble>,
    /// The solution that hints have been leading to.
    aim: Option<Solution>,
    job: Option<Job>,
}

impl Session {
    /// Takes up the saved game that began this way, or begins it, with movable queens on `start`.
    pub fn open(saves: Rc<Saves>, problem: &Problem, start: &[Square]) -> Session {
        let start = SquareSet::from(start).to_vec();
        let mut fresh = Game::new(problem.clone());
        _ = fresh.act(&Action::Arrange(start.clone()));
        let saved = saves.game(problem, &start);
        let resumed = saved.as_ref().is_some_and(|saved| saved.position() != fresh.position());
        let mut session = Session {
            collection: saves.collection(problem.size()),
            trouble: saves.take_trouble(),
            game: saved.unwrap_or(fresh),
            announcement: Announcement::Nothing,
            aim: None,
            job: None,
            saves,
            start,
        };
        session.report(if resumed { Announcement::Resumed } else { Announcement::Nothing }, None);
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The movable queens that the game began with.
    pub fn start(&self) -> &[Square] {
        &self.start
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    pub fn announcement(&self) -> &Announcement {
        &self.announcement
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Only a queen that the player moves can win: not undo, redo or a board brought in whole.
    pub fn act(&mut self, action: &Action) -> Option<Win> {
        if let Err(refusal) = self.game.act(action) {
            if let Some(announcement) =
                Announcement::refused(refusal).filter(|_| self.game.solution().is_none())
            {
                self.report(announcement, None);
            }
            return None;
        }
        let by_hand = matches!(action, Action::Queen(_) | Action::Drag { .. });
        let won = self.game.solution().filter(|_| by_hand);
        let novelty = won.map(|solution| self.saves.collect(solution));
        if won.is_some() {
            self.refresh();
        }
        self.save();
        self.report(Announcement::Did(action.clone()), novelty);
        won.map(|solution| Win { solution, hints: self.game.hints })
    }

    /// Reads the collection again, in case another board has added to it.
    pub fn refresh(&mut self) {
        self.collection = self.saves.collection(self.game.problem().size());
    }

    /// The stage that a hint asked for now would have, if there is more to tell.
    pub fn next_hint(&self) -> Option<HintDepth> {
        match &self.announcement {
            Announcement::Hint(hint) => hint.next_stage(),
            Announcement::Thinking | Announcement::Naming(_) | Announcement::Solved { .. } => None,
            _ => Some(HintDepth::Verdict),
        }
    }

    pub fn ask_hint(&mut self) {
        if let Some(stage) = self.next_hint() {
            self.job = Some(Job::Hint(Hint::ask(&self.game, stage, self.aim)));
            self.announcement = Announcement::Thinking;
        }
    }

    /// Undoes moves, back to the last position that could be solved.
    pub fn retreat(&mut self) {
        self.job = Some(Job::Retreat(moves_back_to_solvable(&self.game)));
        self.announcement = Announcement::Thinking;
    }

    /// Gives up on a hint that is still being worked out.
    pub fn cancel(&mut self) {
        self.report(Announcement::Nothing, None);
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works on what the announcement is waiting for, for about a millisecond.
    pub fn work(&mut self) -> Poll<()> {
        use std::task::ready;
        match &mut self.job {
            Some(Job::Hint(task)) => {
                let hint = ready!(task.work());
                self.job = None;
                if let Hint::Place { solution, .. } = hint {
                    self.aim = Some(solution);
                }
                let told_something = !matches!(hint, Hint::Unknown { .. });
                self.game.hints = self.game.hints.saturating_add(told_something.into());
                self.announcement = Announcement::Hint(hint);
                self.save();
            }
            Some(Job::Retreat(task)) => match ready!(task.work()) {
                Some(moves) => {
                    _ = self.game.act(&Action::Undo(moves));
                    self.save();
                    self.report(Announcement::WentBack(moves), None);
                }
                None => self.report(Announcement::NoWayBack, None),
            },
            Some(Job::SolutionName(task)) => {
                let rank = ready!(task.work());
                self.job = None;
                if let Announcement::Naming(novelty) = self.announcement {
                    self.announcement = Announcement::Solved { rank, novelty };
                }
            }
            None => {}
        }
        // Going back may end on a solved board, which has yet to be named.
        if self.is_busy() { Poll::Pending } else { Poll::Ready(()) }
    }

    /// Makes this the announcement, unless the board is solved, which matters more.
    fn report(&mut self, announcement: Announcement, novelty: Option<Novelty>) {
        self.job =
            self.game.solution().map(|solution| Job::SolutionName(SolutionName::of(solution)));
        self.announcement =
            if self.is_busy() { Announcement::Naming(novelty) } else { announcement };
    }

    fn save(&mut self) {
        self.saves.save(&self.game, &self.start);
        let lasting = self.trouble.filter(|&trouble| trouble != Trouble::NotSaving);
        self.trouble = self.saves.take_trouble().or(lasting);
    }
}

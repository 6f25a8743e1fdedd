//! One board being played: the game, its saving, its hints and its wins.

use super::hint::moves_back_to_solvable;
use super::{
    Action, Collection, Game, Hint, News, Novelty, Rank, Shelf, Solution, Stage, Task, Trouble,
};
use crate::board::{Problem, Square, SquareSet};
use std::rc::Rc;
use std::task::Poll;

/// Work that the latest news is waiting for. Any move drops it.
enum Job {
    Hint(Task<Hint>),
    Retreat(Task<Option<usize>>),
    Rank(Task<Option<Rank>>),
}

/// A board that the player has just solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub solution: Solution,
    pub hints: u32,
}

pub struct Session {
    shelf: Rc<Shelf>,
    start: Vec<Square>,
    game: Game,
    collection: Collection,
    news: News,
    trouble: Option<Trouble>,
    /// The solution that hints have been leading to.
    aim: Option<Solution>,
    job: Option<Job>,
}

impl Session {
    /// Takes up the saved game that began this way, or begins it, with movable queens on `start`.
    pub fn open(shelf: Rc<Shelf>, problem: &Problem, start: &[Square]) -> Session {
        let start = SquareSet::from(start).to_vec();
        let mut fresh = Game::new(problem.clone());
        _ = fresh.act(&Action::Arrange(start.clone()));
        let saved = shelf.game(problem, &start);
        let resumed = saved.as_ref().is_some_and(|saved| saved.position() != fresh.position());
        let mut session = Session {
            collection: shelf.collection(problem.size()),
            trouble: shelf.take_trouble(),
            game: saved.unwrap_or(fresh),
            news: News::Nothing,
            aim: None,
            job: None,
            shelf,
            start,
        };
        session.report(if resumed { News::Resumed } else { News::Nothing }, None);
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

    pub fn news(&self) -> &News {
        &self.news
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Only a queen that the player moves can win: not undo, redo or a board brought in whole.
    pub fn act(&mut self, action: &Action) -> Option<Win> {
        if let Err(refusal) = self.game.act(action) {
            if let Some(news) = News::refused(refusal).filter(|_| self.game.solution().is_none()) {
                self.report(news, None);
            }
            return None;
        }
        let by_hand = matches!(action, Action::Queen(_) | Action::Drag { .. });
        let won = self.game.solution().filter(|_| by_hand);
        let novelty = won.map(|solution| self.shelf.collect(solution));
        if won.is_some() {
            self.refresh();
        }
        self.save();
        self.report(News::Did(action.clone()), novelty);
        won.map(|solution| Win { solution, hints: self.game.hints })
    }

    /// Reads the collection again, in case another board has added to it.
    pub fn refresh(&mut self) {
        self.collection = self.shelf.collection(self.game.problem().size());
    }

    /// The stage that a hint asked for now would have, if there is more to tell.
    pub fn next_hint(&self) -> Option<Stage> {
        match &self.news {
            News::Hint(hint) => hint.next_stage(),
            News::Thinking | News::Naming(_) | News::Solved { .. } => None,
            _ => Some(Stage::Verdict),
        }
    }

    pub fn ask_hint(&mut self) {
        if let Some(stage) = self.next_hint() {
            self.job = Some(Job::Hint(Hint::ask(&self.game, stage, self.aim)));
            self.news = News::Thinking;
        }
    }

    /// Undoes moves, back to the last position that could be solved.
    pub fn retreat(&mut self) {
        self.job = Some(Job::Retreat(moves_back_to_solvable(&self.game)));
        self.news = News::Thinking;
    }

    /// Gives up on a hint that is still being worked out.
    pub fn cancel(&mut self) {
        self.report(News::Nothing, None);
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works on what the news is waiting for, for about a millisecond.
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
                self.news = News::Hint(hint);
                self.save();
            }
            Some(Job::Retreat(task)) => match ready!(task.work()) {
                Some(moves) => {
                    _ = self.game.act(&Action::Undo(moves));
                    self.save();
                    self.report(News::WentBack(moves), None);
                }
                None => self.report(News::NoWayBack, None),
            },
            Some(Job::Rank(task)) => {
                let rank = ready!(task.work());
                self.job = None;
                if let News::Naming(novelty) = self.news {
                    self.news = News::Solved { rank, novelty };
                }
            }
            None => {}
        }
        // Going back may end on a solved board, which has yet to be named.
        if self.is_busy() { Poll::Pending } else { Poll::Ready(()) }
    }

    /// Makes this the news, unless the board is solved, which matters more.
    fn report(&mut self, news: News, novelty: Option<Novelty>) {
        self.job = self.game.solution().map(|solution| Job::Rank(Rank::of(solution)));
        self.news = if self.is_busy() { News::Naming(novelty) } else { news };
    }

    fn save(&mut self) {
        self.shelf.save(&self.game, &self.start);
        let lasting = self.trouble.filter(|&trouble| trouble != Trouble::NotSaving);
        self.trouble = self.shelf.take_trouble().or(lasting);
    }
}

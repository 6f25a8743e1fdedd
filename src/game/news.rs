//! What has just happened in a game, and the sentence that says so.

use super::{Action, Game, Hint, Novelty, Rank, Refusal};
use crate::board::{Labels, Square};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Nothing,
    Resumed,
    Did(Action),
    Refused(&'static str),
    Thinking,
    Hint(Hint),
    WentBack(usize),
    NoWayBack,
    /// The board is solved, and its number is being found.
    Naming(Option<Novelty>),
    /// There is a `novelty` only if the player has just won.
    Solved {
        rank: Option<Rank>,
        novelty: Option<Novelty>,
    },
}

impl News {
    pub(super) fn refused(refusal: Refusal) -> Option<News> {
        Some(News::Refused(match refusal {
            Refusal::Given => "That queen is given, and cannot be moved.",
            Refusal::Blocked => "That square is blocked.",
            Refusal::Occupied => "That square already has a queen.",
            Refusal::Pointless => return None,
        }))
    }

    pub fn describe(&self, game: &Game, labels: Labels) -> String {
        let size = game.problem().size();
        let event = match self {
            News::Nothing if game.is_bare() => return invitation(game),
            News::Nothing => return standing(game),
            News::Resumed => "Your game is as you left it.".into(),
            News::Did(action) => deed(action, game, labels),
            News::Refused(why) => return (*why).into(),
            News::Thinking => return "Thinking…".into(),
            News::Hint(hint) => return hint.describe(labels, size),
            News::WentBack(moves) => {
                format!("Went back {}: this can be completed.", counted(*moves as u64, "move"))
            }
            News::NoWayBack => return "No earlier position was found to have a solution.".into(),
            News::Naming(_) => return "Solved!".into(),
            News::Solved { rank, novelty } => {
                let name = rank.map_or("Solved".into(), |rank| rank.describe(size));
                let worth = match novelty {
                    Some(Novelty::NewFamily) => ": a new family",
                    Some(Novelty::NewSolution) => ": a new solution",
                    Some(Novelty::FoundBefore) => ": found before",
                    None => "",
                };
                return format!("{name}{worth}.");
            }
        };
        format!("{event} {}", standing(game))
    }
}

fn invitation(game: &Game) -> String {
    let (n, given) = (game.problem().size().get(), game.problem().queens().len());
    match (n, given) {
        (1, _) => "Place one queen.".into(),
        (_, 0) => format!("Place {n} queens so that no two share a row, a column or a diagonal."),
        _ => format!(
            "Add {} so that no two share a row, a column or a diagonal.",
            counted((n - given) as u64, "queen")
        ),
    }
}

fn deed(action: &Action, game: &Game, labels: Labels) -> String {
    let name = |square: Square| labels.square(square, game.problem().size());
    match *action {
        Action::Queen(at) if !game.queens().contains(&at) => format!("Lifted from {}.", name(at)),
        Action::Queen(at) | Action::Drag { to: at, .. } => format!("Queen on {}.", name(at)),
        Action::Cross(at) if game.crosses().contains(at) => format!("Crossed out {}.", name(at)),
        Action::Cross(at) => format!("Cross removed from {}.", name(at)),
        Action::Arrange(ref queens) if queens.is_empty() => "Board cleared.".into(),
        Action::Arrange(_) => "Board set up. Undo brings back the one before.".into(),
        Action::Undo(_) => "Undone.".into(),
        Action::Redo => "Redone.".into(),
    }
}

/// How far the game has come: "3 of 8 queens; 2 are under attack."
fn standing(game: &Game) -> String {
    let position = game.position();
    let (placed, n) = (position.queens.len(), position.size.get());
    let tally = match placed > n {
        true => format!("{placed} queens, {} too many", placed - n),
        false => format!("{placed} of {}", counted(n as u64, "queen")),
    };
    match game.attacked().len() {
        0 => format!("{tally}."),
        attacked => format!("{tally}; {attacked} are under attack."),
    }
}

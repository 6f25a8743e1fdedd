//! Games and collections as stored text. `docs/storage.md` describes the format.

use super::moves::Move;
use super::{Action, Collection, Game};
use crate::board::{Problem, Size, Square};
use crate::solutions::Solution;

const HEADING: &str = "n-queens ";
const VERSION: u32 = 1;

/// Closes every record, so that one cut short is known to be damaged.
const ENDING: &str = "end";

/// Why stored text was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn collection_key(size: Size) -> String {
    format!("n-queens/found/{size}")
}

/// Boards share a saved game only if they start alike.
pub fn game_key(problem: &Problem, start: &[Square]) -> String {
    let size = problem.size();
    let lists = [problem.queens(), &problem.blocked().to_vec(), start];
    let [given, blocked, start] = lists.map(|squares| names(squares, size));
    format!("n-queens/game/{size}/{given}/{blocked}/{start}")
}

pub fn write_collection(collection: &Collection) -> String {
    let mut body = String::new();
    for solution in collection.solutions() {
        body += &format!("found {}\n", names(&solution.queens(), solution.size()));
    }
    wrap(&body)
}

pub fn read_collection(text: &str, size: Size) -> Result<Collection, Unreadable> {
    let mut collection = Collection::default();
    for line in unwrap(text)? {
        let queens = line.strip_prefix("found ").and_then(|names| squares(names, size));
        let solution = queens.and_then(|queens| Solution::new(size, &queens));
        collection.add(solution.ok_or(Unreadable::Damaged)?);
    }
    Ok(collection)
}

pub fn write_game(game: &Game) -> String {
    let size = game.problem().size();
    let mut body = format!("hints {}\nundone {}\n", game.hints, game.moves.len() - game.made);
    for change in &game.moves {
        body += &format!("move {}/{}\n", names(&change.queens, size), names(&change.crosses, size));
    }
    wrap(&body)
}

pub fn read_game(text: &str, problem: &Problem) -> Result<Game, Unreadable> {
    replay(unwrap(text)?, problem).ok_or(Unreadable::Damaged)
}

fn replay(mut lines: std::str::Lines, problem: &Problem) -> Option<Game> {
    let mut game = Game::new(problem.clone());
    game.hints = lines.next()?.strip_prefix("hints ")?.parse().ok()?;
    let undone: usize = lines.next()?.strip_prefix("undone ")?.parse().ok()?;
    for line in lines {
        let usable = |names| {
            let squares = squares(names, problem.size())?;
            squares.iter().all(|&square| game.check_usable(square).is_ok()).then_some(squares)
        };
        let (queens, crosses) = line.strip_prefix("move ")?.split_once('/')?;
        game.make(Move { queens: usable(queens)?, crosses: usable(crosses)? });
    }
    (undone == 0 || undone <= game.made && game.act(&Action::Undo(undone)).is_ok()).then_some(game)
}

fn wrap(body: &str) -> String {
    format!("{HEADING}{VERSION}\n{body}{ENDING}\n")
}

/// The lines between the heading and the ending.
fn unwrap(text: &str) -> Result<std::str::Lines<'_>, Unreadable> {
    let mut lines = text.lines();
    let version = lines.next().and_then(|line| line.strip_prefix(HEADING)?.parse::<u32>().ok());
    match version {
        Some(VERSION) if lines.next_back() == Some(ENDING) => Ok(lines),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn names(squares: &[Square], size: Size) -> String {
    squares.iter().map(|square| square.chess(size)).collect::<Vec<_>>().join(",")
}

fn squares(names: &str, size: Size) -> Option<Vec<Square>> {
    names.split_terminator(',').map(|name| Square::from_chess(name, size)).collect()
}

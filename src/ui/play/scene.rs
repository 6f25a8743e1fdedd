//! A game as a scene.

use super::Play;
use crate::board::{Focus, SquareSet};
use crate::figure::{Role, Scene};
use crate::game::{Announcement, Fault, Hint};
use crate::settings::Settings;

pub fn of(play: &Play, settings: &Settings) -> Scene {
    if play.making.is_some() {
        return Scene::empty(settings.size(), settings.labels);
    }
    let (game, attacked) = (play.session.game(), play.session.game().attacked());
    let mut scene = Scene::of_problem(game.problem(), settings.labels);
    for &queen in game.queens() {
        scene.add_queens(
            &[queen],
            if attacked.contains(queen) { Role::Attacked } else { Role::Placed },
        );
    }
    scene.lines = game.attacks();
    scene.solved = play.is_solved();
    if !scene.solved {
        scene.crossed = game.crosses().clone();
        if settings.attacks {
            scene.shaded = SquareSet::attacked_by(&game.position().queens, scene.size);
        }
    }
    match *play.session.announcement() {
        Announcement::Hint(Hint::Place { square, .. }) => scene.ring = Some(square),
        Announcement::Hint(Hint::Lift { queen, fault, .. }) => {
            scene.ring = Some(queen);
            scene.dead_line = match fault {
                Fault::Row(row) => Some(Focus::Row(row as u8)),
                Fault::Column(col) => Some(Focus::Column(col as u8)),
                _ => None,
            };
        }
        _ => {}
    }
    scene
}

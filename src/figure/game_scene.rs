//! A game as a scene, with the proof that its latest hint gives.

use super::{Role, Scene};
use crate::board::{Focus, Labels, Size, Square, SquareSet};
use crate::game::{Announcement, Deduction, Fault, Hint, Proof, Refutation, Session};

impl Scene {
    pub fn of_game(session: &Session, labels: Labels, shades_attacks: bool) -> Scene {
        let (game, attacked) = (session.game(), session.game().attacked());
        let mut scene = Scene::of_problem(game.problem(), labels);
        for &queen in game.queens() {
            let role = if attacked.contains(queen) { Role::Attacked } else { Role::Placed };
            scene.add_queens(&[queen], role);
        }
        scene.lines = game.attacks();
        scene.solved = game.solution().is_some();
        if !scene.solved {
            scene.crossed = game.crosses().clone();
            if shades_attacks {
                scene.shaded = SquareSet::attacked_by(&game.position().queens, scene.size);
            }
        }
        if let Announcement::Hint(hint) = session.announcement() {
            scene.add_hint(hint);
        }
        scene
    }

    /// The rule in a picture: one queen, and every square that she attacks.
    pub fn of_the_rule() -> Scene {
        let (size, queen) = (Size::new(5).unwrap_or(Size::EIGHT), Square::new(2, 2));
        let mut scene = Scene::empty(size, Labels::One);
        scene.add_queens(&[queen], Role::Placed);
        scene.lines = queen.line_ends(size).into_iter().map(|end| (queen, end)).collect();
        scene
    }

    fn add_hint(&mut self, hint: &Hint) {
        match *hint {
            Hint::Place { square, .. } => self.rings.push(square),
            Hint::Lift { queen, fault, .. } => {
                self.rings.push(queen);
                if let Fault::DeadLine(line) = fault {
                    self.dead_line = Some(line);
                }
            }
            Hint::Nudge(ref deduction) => self.focus = Some(deduction.line),
            Hint::Reason(ref deduction) => self.add_proof(deduction),
            _ => {}
        }
    }

    fn add_proof(&mut self, deduction: &Deduction) {
        let Deduction { line, square, ref proof, ref settled } = *deduction;
        self.rings.push(square);
        match proof {
            Proof::Clash(_) | Proof::WrongQueen(None) | Proof::WrongCross => {}
            Proof::Forced => {
                self.focus = Some(line);
                self.shaded = SquareSet::attacked_by(settled, self.size);
                self.add_attacks_on(line, settled, &SquareSet::new());
            }
            Proof::WrongQueen(Some(why)) => self.add_refutation(deduction, why),
            Proof::RuledOut(why) => {
                self.add_queens(&[square], Role::Trying);
                self.add_refutation(deduction, why);
            }
        }
    }

    fn add_refutation(&mut self, deduction: &Deduction, why: &Refutation) {
        self.shaded = SquareSet::attacked_by(&deduction.settled, self.size);
        self.dead_line = Some(why.starved);
        for (&queen, number) in why.forced.iter().zip(1..) {
            if self.role_at(queen).is_none() {
                self.add_queens(&[queen], Role::Trying);
            }
            self.numbers.push((queen, number));
        }
        self.unit = "forced move";
        let supposed = [&[deduction.square], &why.forced[..]].concat();
        self.add_attacks_on(why.starved, &supposed, &self.shaded.clone());
    }

    /// Joins each square of the line that is not otherwise closed to the nearest queen who attacks it.
    fn add_attacks_on(&mut self, line: Focus, queens: &[Square], closed: &SquareSet) {
        for square in line.squares(self.size) {
            if [closed, &self.blocked, &self.crossed].iter().any(|set| set.contains(square)) {
                continue;
            }
            let distance = |queen: &&Square| {
                queen.row().abs_diff(square.row()).max(queen.col().abs_diff(square.col()))
            };
            if let Some(&queen) = queens.iter().filter(|it| it.attacks(square)).min_by_key(distance)
            {
                self.lines.push((queen, square));
                self.shaded.insert(square);
            }
        }
    }
}

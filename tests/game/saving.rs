//! Nothing is lost: reloads, other tabs, refusing stores and unreadable records.

use crate::common::{plain, problem, problems, seeded, size, squares};
use crate::*;
use n_queens::game::{Trouble, Unreadable};

const FOUND: &str = "n-queens/found/8";
const GAME: &str = "n-queens/game/8///";

fn finds(browser: &Browser) -> usize {
    browser.tab().collection(size(8)).solutions().len()
}

fn version_1() -> BTreeMap<String, String> {
    let records = include_str!("../data/stored-v1.txt").split("== ").skip(1);
    let split = records.map(|record| record.split_once('\n').unwrap());
    split.map(|(key, text)| (key.into(), text.into())).collect()
}

fn open_version_1_game(browser: &Browser) -> Session {
    Session::open(browser.tab(), &problem(8, "b4,d5", "h8"), &squares(8, "a1"))
}

#[test]
fn data_of_format_1_is_read() {
    let browser = Browser::default();
    browser.texts.replace(version_1());
    let mut session = open_version_1_game(&browser);
    assert_eq!(session.trouble(), None);
    assert_eq!(session.collection().solutions().len(), 2);
    assert_eq!(session.game().crosses().to_vec(), squares(8, "g2"));
    assert_eq!(session.game().hints, 1);
    session.act(&Action::Redo);
    assert_eq!(session.game().queens(), squares(8, "c7,e3"));
}

#[test]
fn data_is_written_in_format_1() {
    let browser = Browser::default();
    for queens in [LAST, FIRST] {
        let solution = n_queens::solutions::Solution::new(size(8), &squares(8, queens));
        browser.tab().collect(solution.unwrap());
    }
    let mut session = open_version_1_game(&browser);
    let [from, to, cross, last] = squares(8, "a1,c7,g2,e3")[..] else { unreachable!() };
    session.ask_hint();
    sentence(&mut session);
    let drag = Action::Drag { from, to };
    for action in
        [Action::Cross(to), drag, Action::Cross(cross), Action::Queen(last), Action::Undo(1)]
    {
        session.act(&action);
    }
    assert_eq!(*browser.texts.borrow(), version_1());
}

#[test]
fn two_tabs_keep_each_others_finds() {
    let browser = Browser::default();
    let (mut one, mut two) = (browser.open(&plain(8)), browser.open(&plain(8)));
    press(&mut one, FIRST);
    press(&mut two, LAST);
    assert!(sentence(&mut two).ends_with("a new solution."));
    assert_eq!(finds(&browser), 2);
}

#[test]
fn boards_that_start_differently_keep_their_own_games() {
    let browser = Browser::default();
    press(&mut browser.open(&plain(8)), "a1");
    let link = || Session::open(browser.tab(), &plain(8), &squares(8, "h8"));
    assert_eq!(link().game().queens(), squares(8, "h8"));
    press(&mut link(), "c2");
    press(&mut browser.open(&problem(8, "b4", "")), "e5");
    assert_eq!(link().game().queens(), squares(8, "h8,c2"));
    assert_eq!(browser.open(&plain(8)).game().queens(), squares(8, "a1"));
}

#[test]
fn with_storage_denied_play_goes_on_and_says_so() {
    let browser = Browser::default();
    browser.denied.set(true);
    let page = browser.tab();
    let mut session = Session::open(page.clone(), &plain(8), &[]);
    assert_eq!(session.trouble(), Some(Trouble::NotSaving));
    assert!(press(&mut session, FIRST).is_some());

    let later = Session::open(page, &plain(8), &[]);
    assert_eq!(later.game(), session.game());
    assert_eq!(later.collection().solutions().len(), 1);
}

#[test]
fn finds_made_while_storage_was_full_are_saved_with_the_next() {
    let browser = Browser::default();
    let mut session = browser.open(&plain(8));
    browser.full.set(true);
    press(&mut session, FIRST);
    assert_eq!(session.trouble(), Some(Trouble::NotSaving));
    browser.full.set(false);
    press(&mut browser.open(&plain(8)), SECOND);
    clear(&mut session);
    press(&mut session, LAST);
    assert_eq!((session.trouble(), finds(&browser)), (None, 3));
}

#[test]
fn unreadable_data_is_kept_aside_and_play_is_still_saved() {
    for (key, text, why) in [
        (FOUND, "n-queens 2\nanything", Unreadable::Newer),
        (FOUND, "", Unreadable::Damaged),
        (FOUND, "{\"é\":1}", Unreadable::Damaged),
        (FOUND, "n-queens 1\nfound a8,e7,h6,f5,c4,g3,b2,d1\n", Unreadable::Damaged),
        (FOUND, "n-queens 1\nfound a8,b7,c6,d5,e4,f3,g2,h1\nend\n", Unreadable::Damaged),
        (GAME, "n-queens 7\n", Unreadable::Newer),
        (GAME, "n-queens 1\nhints 0\nundone 2\nmove a1/\nend\n", Unreadable::Damaged),
        (GAME, "n-queens 1\nhints 0\nundone 0\nmove z99/\nend\n", Unreadable::Damaged),
    ] {
        let browser = Browser::default();
        browser.set(key, text).unwrap();
        let mut session = browser.open(&plain(8));
        assert_eq!(session.trouble(), Some(Trouble::KeptAside(why)), "{text}");
        press(&mut session, FIRST);
        assert_eq!(browser.texts.borrow()[key], text);

        let reloaded = browser.open(&plain(8));
        assert_eq!((reloaded.game(), finds(&browser)), (session.game(), 1));
        assert_eq!(reloaded.trouble(), None);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_survives_a_reload_with_its_history(problem in problems(4..=8), actions in actions()) {
        let browser = Browser::default();
        let mut session = browser.open(&problem);
        actions.iter().for_each(|action| _ = session.act(action));
        let mut games = [session.game().clone(), browser.open(&problem).game().clone()];
        games.iter_mut().for_each(|game| while game.act(&Action::Redo).is_ok() {});
        let reloaded = browser.open(&problem);
        prop_assert_eq!(reloaded.game().position(), session.game().position());
        prop_assert_eq!(games[0].crosses(), games[1].crosses());
        prop_assert_eq!(games[0].position(), games[1].position());
    }
}

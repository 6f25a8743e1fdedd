//! What a teacher takes away: the snippets, the offline page, and the draft behind them.

mod common;

use common::{problem, size, squares};
use n_queens::board::Labels;
use n_queens::figure::{Role, Scene};
use n_queens::settings::{Pairs, Part, Settings};
use n_queens::share::{Draft, Home, Reach, page_around_script};

fn settings(query: &str) -> Settings {
    let (settings, errors) = Settings::read(&Pairs::from_query(query));
    assert_eq!(errors, []);
    settings
}

#[test]
fn addresses_that_students_cannot_reach_are_told_apart() {
    let cases = [
        ("https://example.edu/localhost/", Reach::Anyone),
        ("https://localhost.example.edu/", Reach::Anyone),
        ("https://10.example.edu/", Reach::Anyone),
        ("http://172.32.0.1/", Reach::Anyone),
        ("http://localhost:8080/", Reach::Localhost),
        ("http://app.localhost/", Reach::Localhost),
        ("http://127.0.0.1:8080/a", Reach::Localhost),
        ("http://[::1]:8080/", Reach::Localhost),
        ("http://192.168.1.5:8080/", Reach::LocalNetwork),
        ("http://laptop.local/", Reach::LocalNetwork),
        ("file:///E:/n-queens.html", Reach::File),
        ("about:srcdoc", Reach::Unknown),
        ("blob:https://example.edu/1", Reach::Unknown),
    ];
    for (url, reach) in cases {
        assert_eq!(Reach::of(url), reach, "{url}");
        assert_eq!(Home::new(url, "").warning().is_none(), reach == Reach::Anyone, "{url}");
    }
}

#[test]
fn snippets_point_at_the_hosted_copy() {
    let home = Home::new("https://example.edu/q/", "https://example.edu/q/n-queens.js");
    let settings = settings("n=6&step=40&autoplay");
    assert_eq!(home.link(&settings), "https://example.edu/q/?n=6&step=40&autoplay");
    assert!(home.iframe(&settings).starts_with(
        "<iframe src=\"https://example.edu/q/?n=6&amp;step=40&amp;autoplay&amp;show=controls,narration,counters\" title="
    ));
    assert_eq!(
        home.tag(&settings),
        "<script src=\"https://example.edu/q/n-queens.js\"></script>\n<n-queens n=\"6\" step=\"40\" autoplay></n-queens>"
    );
    assert_eq!(home.lesson().as_deref(), Some("https://example.edu/q/lesson.html"));
}

#[test]
fn a_script_or_a_page_alone_looks_for_the_other_beside_it() {
    let script = Home::new("", "https://example.edu/js/n-queens.js?v=a/b");
    assert_eq!(script.link(&settings("n=5")), "https://example.edu/js/n-queens.html?n=5");
    let page = Home::new("https://example.edu/week3/queens.html", "");
    assert!(page.tag(&settings("n=5")).contains("\"https://example.edu/week3/n-queens.js\""));
    for home in [script, page] {
        assert!(home.assumption.is_some() && home.lesson().is_none());
    }
}

#[test]
fn the_offline_page_starts_with_its_settings_and_names_no_other_file() {
    let [before, after] = page_around_script(&settings("mode=play&n=6&queens=b4"));
    assert!(before.contains("<n-queens data-page mode=\"play\" n=\"6\" queens=\"b4\">"));
    assert!(before.starts_with("<!doctype html>") && before.ends_with("<script>"));
    assert!(after.starts_with("</script>") && after.trim_end().ends_with("</html>"));
    assert!(!before.contains("src=") && !before.contains("data-trunk"));
}

#[test]
fn a_draft_keeps_its_last_good_settings_while_a_value_is_bad() {
    let mut draft = Draft::new(&settings("n=6&step=40&queens=b4"), None);
    draft.set("to", "5");
    assert!(draft.fault().is_some_and(|fault| fault.contains("before it starts")));
    draft.set("to", "5x");
    assert!(draft.fault().is_some_and(|fault| fault.contains("to") && fault.contains("5x")));
    assert_eq!((draft.text("to"), draft.settings().to), ("5x", None));
    draft.set("to", "50");
    assert_eq!((draft.fault(), draft.settings().to), (None, Some(50)));
    assert_eq!(
        (draft.settings().size(), draft.settings().problem.queens()),
        (size(6), &squares(6, "b4")[..])
    );
}

#[test]
fn a_draft_with_every_part_off_shows_the_board_alone() {
    let mut draft = Draft::new(&settings("n=6"), None);
    for part in [Part::Controls, Part::Narration, Part::Counters] {
        assert!(draft.shows(part));
        draft.show(part, false);
    }
    assert_eq!(draft.settings().query(), "?n=6&show=board");
}

#[test]
fn free_play_is_shared_as_it_stands_and_a_puzzle_unsolved() {
    let mut scene = Scene::of_problem(&problem(6, "b4", ""), Labels::One);
    scene.add_queens(&squares(6, "a6,c6"), Role::Attacked);
    let shared = |query| Draft::new(&settings(query), Some(&scene)).settings().query();
    assert_eq!(shared("mode=play&n=6&queens=b4"), "?mode=play&n=6&queens=b4&position=a6,c6");
    assert_eq!(shared("mode=play&n=6&level=easy"), "?mode=play&n=6&level=easy");
}

//! Exported figures, sheets and CSV, and the snippets that share a board.

mod common;

use common::{plain, problem, size, squares};
use n_queens::board::Labels;
use n_queens::figure::{Figure, Mark, Progress, Role, Scene, StepExport, StepFormat, escaped};
use n_queens::search::{Algo, Run};
use n_queens::settings::{Pairs, Part, Settings};
use n_queens::share::{Draft, Home, Reach, page_around_script};

fn run_at(algo: Algo, n: usize, step: usize) -> Run {
    let mut run = Run::new(algo, &plain(n), 1);
    run.by_ref().take(step).for_each(drop);
    run
}

fn board_at(algo: Algo, n: usize, step: usize) -> Figure {
    Figure::of_scene(&Scene::of_run(&run_at(algo, n, step), Labels::One, false))
}

/// The file, or why there is none.
fn export(
    format: StepFormat,
    n: usize,
    range: [u64; 2],
    labels: Labels,
) -> Result<String, Progress> {
    let mut export = StepExport::new(format, run_at(Algo::Rows, n, 0), range, labels, false);
    let mut file = String::new();
    loop {
        match export.work() {
            Progress::Working => {}
            Progress::Text(text) => file += &text,
            Progress::Done(text, _) => return Ok(file + &text),
            refusal => {
                assert_eq!(file, "");
                return Err(refusal);
            }
        }
    }
}

fn settings(query: &str) -> Settings {
    let (settings, errors) = Settings::read(&Pairs::from_query(query));
    assert_eq!(errors, []);
    settings
}

#[test]
fn an_svg_has_the_queens_the_attack_line_and_the_labels() {
    // Step 3 tries row 2, column 2, on the first queen's diagonal.
    let svg = board_at(Algo::Rows, 4, 3).svg();
    assert!(svg.contains("<path class=\"placed\" fill="));
    assert!(svg.contains("<path class=\"attacked\" transform=\"translate(100 100)\""));
    assert!(svg.contains("d=\"M50 50L150 150\""));
    assert_eq!(svg.matches("<text").count(), 8);
    assert!(
        svg.contains("Queen at row 1, column 1. Queen under attack at row 2, column 2.</title>")
    );
}

#[test]
fn an_svg_needs_nothing_outside_itself() {
    let svg = board_at(Algo::Forward, 8, 20).svg();
    assert!(svg.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\""));
    assert!(["var(", "href", "<style", "url("].iter().all(|outside| !svg.contains(outside)));
}

#[test]
fn figures_use_the_colours_of_the_light_theme() {
    let mut scene = Scene::of_problem(&problem(6, "b4", "a1"), Labels::One);
    scene.solved = true;
    let tree = Figure::of_tree(&run_at(Algo::Rows, 4, 40), Labels::One);
    let figures = [Figure::of_scene(&scene), board_at(Algo::Marks, 6, 2), tree];
    for mark in figures.iter().flat_map(|figure| &figure.marks) {
        let colours = match mark {
            Mark::Shape { style, .. } => [style.fill, style.stroke.map(|it| it.0)],
            Mark::Label { colour, .. } => [Some(*colour), None],
        };
        for colour in colours.into_iter().flatten() {
            let declared = format!("var(--dark-{}, #{}", colour.name, colour.hex);
            assert!(include_str!("../style.css").contains(&declared), "{declared}");
        }
    }
}

#[test]
fn tikz_draws_every_piece_of_the_svg_and_defines_every_colour() {
    let figure = board_at(Algo::Forward, 12, 3);
    let (svg, tikz) = (figure.svg(), figure.tikz());
    let pieces = |text: &str, open: &str, close: char| -> String {
        text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
    };
    assert_eq!(pieces(&tikz, "svg {", '}'), pieces(&svg, " d=\"", '"'));
    assert_eq!(tikz.matches("\\node").count(), 24);
    for used in tikz.split("=nq-").skip(1) {
        let name = used.split([',', ']']).next().unwrap();
        assert!(tikz.contains(&format!("\\definecolor{{nq-{name}}}")), "{name}");
    }
}

#[test]
fn the_tree_of_four_queens_has_two_solutions_and_four_dead_ends() {
    let svg = Figure::of_tree(&run_at(Algo::Rows, 4, 78), Labels::One).svg();
    // Each kind of mark is drawn once more, in the key.
    assert_eq!(svg.matches("class=\"solution\"").count(), 2 + 1);
    assert_eq!(svg.matches("class=\"dead-end\"").count(), 4 + 1);
}

#[test]
fn the_csv_of_four_queens_opens_as_a_trace_by_hand_does() {
    let csv = export(StepFormat::Csv, 4, [0, 9], Labels::One).unwrap();
    let by_hand = "\
        step,event,row,column,attacker_row,attacker_column,tries,placed,backtracks,solutions,board\n\
        1,place,1,1,,,1,1,0,0,1 . . .\n\
        2,reject,2,1,1,1,2,1,0,0,1 . . .\n\
        3,reject,2,2,1,1,3,1,0,0,1 . . .\n\
        4,place,2,3,,,4,2,0,0,1 3 . .\n\
        5,reject,3,1,1,1,5,2,0,0,1 3 . .\n\
        6,reject,3,2,2,3,6,2,0,0,1 3 . .\n\
        7,reject,3,3,1,1,7,2,0,0,1 3 . .\n\
        8,reject,3,4,2,3,8,2,0,0,1 3 . .\n\
        9,backtrack,2,3,,,8,2,1,0,1 . . .\n";
    assert_eq!(csv, by_hand);
}

#[test]
fn the_csv_follows_the_labels() {
    let line = |labels| export(StepFormat::Csv, 4, [4, 4], labels).unwrap();
    assert!(line(Labels::Zero).ends_with("\n4,place,1,2,,,4,2,0,0,0 2 . .\n"));
    assert!(line(Labels::Chess).ends_with("\n4,place,3,c,,,4,2,0,0,a c . .\n"));
}

#[test]
fn the_whole_search_for_eight_queens_fits_one_csv() {
    let csv = export(StepFormat::Csv, 8, [0, u64::MAX], Labels::One).unwrap();
    assert_eq!(csv.lines().count(), 1 + 17_868);
    assert_eq!(csv.matches(",solution,").count(), 92);
    assert!(csv.contains("\n982,solution,,,,,876,113,105,1,1 5 8 6 3 7 2 4\n"));
}

#[test]
fn a_sheet_has_a_board_and_a_sentence_for_each_step() {
    let sheet = export(StepFormat::Sheet, 4, [3, 31], Labels::One).unwrap();
    assert_eq!(sheet.matches("<figure><svg").count(), 29);
    assert!(
        sheet.contains(
            "Step 3.</b> Row 2, column 2: attacked along a diagonal by the queen in row 1."
        )
    );
    assert!(sheet.contains("Step 31.</b> Solution 1") && sheet.ends_with("</html>\n"));
}

#[test]
fn too_long_a_range_is_refused_with_the_longest_that_fits() {
    let sheet = |range| export(StepFormat::Sheet, 8, range, Labels::One);
    assert_eq!(sheet([10, 130]), Err(Progress::TooLarge(129)));
    assert_eq!(sheet([10, 129]).unwrap().matches("<figure>").count(), 120);
    assert_eq!(sheet([17_749, u64::MAX]).unwrap().matches("<figure>").count(), 120);
    assert_eq!(
        export(StepFormat::Csv, 30, [0, u64::MAX], Labels::One),
        Err(Progress::TooLarge(99_999))
    );
}

#[test]
fn a_range_after_the_end_is_told_where_the_end_is() {
    for first in [79, u64::MAX] {
        let refusal = export(StepFormat::Csv, 4, [first, u64::MAX], Labels::One);
        assert_eq!(refusal, Err(Progress::PastTheEnd(78)));
    }
}

#[test]
fn markup_in_text_is_escaped() {
    assert_eq!(escaped("<a href=\"x\">&"), "&lt;a href=&quot;x&quot;&gt;&amp;");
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
    assert_eq!(draft.fault(), Some("The range ends before it starts."));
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

//! The text in the editor is never lost.

use n_queens::trace::Desk;

#[test]
fn examples_do_not_overwrite_the_readers_own_text() {
    let mut desk = Desk::default();
    desk.edit("mine");
    desk.show("first example");
    desk.edit("first example, mended");
    desk.show("second example");
    let mut reloaded = Desk::default();
    reloaded.take_up(&desk.memo());
    assert_eq!(&**reloaded.text(), "second example");
    for text in ["first example, mended", "mine", "first example, mended"] {
        reloaded.bring_back();
        assert_eq!((&**reloaded.text(), reloaded.texts_set_aside()), (text, 1));
    }
}

#[test]
fn a_text_from_another_mode_sets_the_present_one_aside() {
    let mut desk = Desk::default();
    desk.edit("mine");
    desk.take_up("place 0 0");
    desk.bring_back();
    assert_eq!(&**desk.text(), "mine");
    desk.bring_back();
    assert_eq!(&**desk.text(), "place 0 0");
}

#[test]
fn a_starter_loses_the_indentation_of_its_page() {
    let desk = Desk::starting_with("\n    def f():\n\n        pass\n  ");
    assert_eq!(&**desk.text(), "def f():\n\n    pass\n");
}

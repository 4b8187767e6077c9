//! Pascal's triangle and Fibonacci numbers.

use super::user::{ROOM, User, assert_says, open};
use crate::engine::Place;
use crate::model::Action;
use crate::model::viewport::ViewAction;
use crate::puzzles::pascal::explore::Scene;

fn seconds_of_play(user: &mut User) -> f64 {
    let mut seconds = 0.0;
    while user.model.is_animating() {
        user.act(Action::Tick(0.1));
        seconds += 0.1;
    }
    seconds
}

#[test]
fn a_link_keeps_a_view_far_down_with_no_cell_chosen() {
    let mut sender = open("pascal?row=10^12&col=0&rows=2000");
    sender.tap_at([5.0, 5.0]);
    assert_eq!(sender.option("row"), "");
    assert_says(&sender.stats(), "Rows 99999999");
    assert_eq!(sender.send(sender.model.options()).stats(), sender.stats());
}

#[test]
fn zooming_out_keeps_the_apex_at_the_top() {
    let mut user = open("pascal");
    for _ in 0..12 {
        user.act(Action::View(ViewAction::Zoom(0.6, Some([100.0, 400.0]))));
        let [x, y] = user.scene::<Scene>().unwrap().camera.pixel_of(Place::default());
        assert!(y.abs() < 1.0 && (x - ROOM[0] / 2.0).abs() < 1.0, "the apex is at {x}, {y}");
    }
}

#[test]
fn row_and_column_are_typed_in_either_order_and_brought_into_view() {
    for fields in [[("row", "300"), ("col", "150")], [("col", "150"), ("row", "300")]] {
        let mut user = open("pascal?row=4&col=2&panel=arrange");
        for (field, text) in fields {
            user.enter(field, text);
        }
        assert_says(&user.status(), "Row 300, column 150.");
        assert!(user.scene::<Scene>().unwrap().rows_in_view().contains(&300));
    }
}

#[test]
fn a_pattern_is_shown_whole() {
    let user = open("pascal?row=30&col=4&pattern=hockey-stick");
    let rows = user.scene::<Scene>().unwrap().rows_in_view();
    assert!(rows.contains(&3) && rows.contains(&30));
}

#[test]
fn building_begins_slowly_and_survives_a_tap() {
    let mut user = open("pascal?rows=200");
    user.press("Build it").act(Action::Tick(1.0));
    assert_eq!(user.steps(), "3 / 20100");
    assert!(user.tap_at([400.0, 300.0]).model.is_animating());
    assert!(seconds_of_play(&mut user) < 60.0);
}

#[test]
fn hidden_numbers_are_explained() {
    assert_says(&format!("{:?}", open("pascal?rows=500").screen().readout), "too small");
}

#[test]
fn fibonacci_plays_for_a_watchable_time_at_any_n() {
    for link in ["n=4", "n=12", "n=90", "n=90&method=memo", "n=5000"] {
        let seconds = seconds_of_play(open(&format!("fibonacci?{link}")).press("Play"));
        assert!((8.0..20.0).contains(&seconds), "{link} takes {seconds} s");
    }
}

#[test]
fn the_method_shown_as_chosen_is_the_one_that_runs() {
    let user = open("fibonacci?n=91");
    assert_eq!((user.control("Recursive").enabled, user.control("Doubling").is_on), (false, Some(true)));
}

#[test]
fn the_link_to_pascal_keeps_the_language_and_theme() {
    let panel = open("fibonacci?panel=why&lang=zh-Hant&theme=dark").panel();
    assert_says(&panel, r#"("lang", "zh-Hant"), ("theme", "dark")"#);
}

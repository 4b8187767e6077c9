//! The options that make a link into a slide, and a large board's view.

use super::user::{ROOM, assert_says, open};
use crate::model::share::ShareAction;
use crate::model::{Action, Panel, Surroundings};

#[test]
fn basic_controls_show_the_named_panel_alone() {
    let screen = open("flags?panel=code&controls=basic").screen();
    assert!(screen.tabs.is_empty() && screen.actions.is_empty() && screen.playbar.is_some());
    assert_eq!(screen.panel.map(|open| (open.panel, open.close)), Some((Panel::Code, None)));
    assert_says(&open("fibonacci?panel=review").refusal().unwrap(), "code, why");
}

#[test]
fn conceal_hides_totals_until_they_are_reached() {
    let mut hanoi = open("hanoi?discs=5&conceal&panel=why");
    assert_eq!((hanoi.stats().as_str(), hanoi.steps().as_str()), ("Moves 0, Fewest to go ?", "0 / ?"));
    assert!(!hanoi.panel().contains("31"));
    assert_eq!(hanoi.press("Last step").stats(), "Moves 31, Fewest 31");
    assert_says(&hanoi.panel(), "31");

    let mut fibonacci = open("fibonacci?n=10&conceal");
    assert_eq!(fibonacci.stats(), "Calls 0 / ?");
    assert!(!format!("{:?}", fibonacci.screen().readout).contains("55"));
    assert_says(&format!("{:?}", fibonacci.press("Last step").screen().readout), "55");
}

#[test]
fn a_title_is_kept_as_written_up_to_its_limit() {
    assert_eq!(open("pascal?title=<b>Why even?").screen().title, "<b>Why even?");
    assert_eq!(open(&format!("pascal?title={}", "塔".repeat(500))).refusal(), None);
    assert_says(&open(&format!("pascal?title={}", "塔".repeat(501))).refusal().unwrap(), "500");
}

#[test]
fn share_offers_the_options_of_a_lecture() {
    let mut user = open("hanoi");
    let choices = [ShareAction::Panel(Some(Panel::Code)), ShareAction::Present(true), ShareAction::Conceal(true)];
    for choice in [ShareAction::Open].into_iter().chain(choices) {
        user.act(Action::Share(choice));
    }
    let shared = user.enter("title", "Week 2").model.page().share.unwrap().options.unwrap();
    let values = ["panel", "present", "conceal", "title"].map(|name| shared.get(name).unwrap_or_default());
    assert_eq!(values, ["code", "true", "true", "Week 2"]);
}

#[test]
fn leaving_the_full_screen_ends_a_presentation() {
    let around = |is_full_screen| Surroundings { is_full_screen, can_go_full_screen: true, ..Surroundings::default() };
    let mut user = open("hanoi");
    user.act(Action::Surround(around(false))).press("Present").act(Action::Surround(around(true)));
    assert_eq!(user.option("present"), "true");
    assert_eq!(user.act(Action::Surround(around(false))).option("present"), "");
}

#[test]
fn a_clickers_keys_step() {
    let mut user = open("hanoi?discs=2");
    for (key, steps) in [("pagedown", "1 / 3"), ("pagedown", "2 / 3"), ("pageup", "1 / 3")] {
        assert_eq!(user.act(user.screen().shortcut(key).unwrap()).steps(), steps);
    }
}

#[test]
fn a_large_board_keeps_its_view_and_plays_on_when_tapped() {
    let mut user = open("knight?size=40&start=a1");
    user.act(user.stage().camera_buttons.iter().find(|button| button.label == "Zoom in").unwrap().action.clone());
    let scale = user.stage().camera.scale;
    user.press("Why").act(Action::Resize([ROOM[0] - 100.0, ROOM[1] - 100.0]));
    assert_eq!(user.stage().camera.scale, scale);
    assert!(user.press("Solve").tap_at([300.0, 200.0]).model.is_animating());
}

#[test]
fn conceal_leaves_a_chosen_cell_to_be_reached() {
    let mut slide = open("pascal?row=8&col=3&conceal=true");
    assert!(!slide.status().contains("56"));
    assert!(slide.press("Step forward").status().contains("21 + 35 = 56"));
}

#[test]
fn share_keeps_its_choices_while_the_position_is_mended() {
    let mut teacher = open("hanoi?discs=2");
    teacher.press("Share").act(Action::Share(ShareAction::Mode(Some(0)))).enter("title", "Week 1");
    teacher.act(Action::Share(ShareAction::Close)).press("Arrange").enter("discs", "3");
    let mut learner = teacher.hand_in();
    assert_eq!((learner.option("start"), learner.option("mode")), ("AAA".into(), "exercise".into()));
    assert_eq!(learner.hand_in().option("title"), "Week 1");
}

#[test]
fn a_concealed_recursion_hides_the_cell_that_it_works_out() {
    let built = |user: &super::user::User| user.scene::<crate::puzzles::pascal::explore::Scene>().unwrap().built;
    let mut user = open("pascal?row=4&col=2&method=recursive&conceal");
    assert_eq!(built(&user), 12);
    assert!(built(user.press("Last step")) > 12);
}

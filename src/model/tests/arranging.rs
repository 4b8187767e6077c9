//! Arrange edits what the user means, and nothing else.

use super::user::{User, assert_says, open};
use crate::model::play::Spot;

fn options(user: &User, names: &str) -> String {
    names.split(' ').map(|name| user.option(name)).collect::<Vec<_>>().join(" ")
}

#[test]
fn after_a_solve_it_edits_the_set_up() {
    let mut hanoi = open("hanoi?discs=3");
    hanoi.press("Solve; Last step; Arrange; Increase: Discs");
    assert_eq!(options(&hanoi, "start goal"), "AAAA CCCC");

    let mut knight = open("knight?start=a1&target=h8");
    knight.press("Solve; Last step; Arrange; Block").play("d4");
    assert_eq!(options(&knight, "start target blocked"), "a1 h8 d4");
}

#[test]
fn a_visit_that_changes_nothing_keeps_the_game() {
    let mut user = open("hanoi?discs=3&moves=AB,AC");
    user.press("Arrange; Goal; Classic; 3; Arrange");
    assert_eq!(user.option("moves"), "AB,AC");
}

#[test]
fn the_position_reached_becomes_the_set_up_on_request() {
    let mut user = open("hanoi?discs=3&moves=AB,AC");
    user.press("Arrange; Start from the position reached");
    assert_eq!(options(&user, "start moves"), "BCA ");
}

#[test]
fn a_drag_in_the_goal_strip_moves_no_disc_of_the_start() {
    let mut user = open("hanoi?start=AAB&goal=ABC&panel=arrange");
    let [from, to] = [0, 2].map(|peg| user.aim(|spot| spot == Spot(peg, u16::MAX)));
    user.drag(from, to);
    assert_eq!(options(&user, "start goal"), "AAB ABC");
}

#[test]
fn a_goal_of_another_length_waits_for_its_start() {
    let mut user = open("hanoi?start=AABB&panel=arrange");
    user.enter("goal", "CAB");
    assert_eq!(options(&user, "start goal"), "AABB CCCC");
    assert_says(&user.panel(), "4 discs and the goal 3");
    assert_eq!(options(user.enter("start", "BBB"), "start goal"), "BBB CAB");
}

#[test]
fn the_number_of_colours_keeps_their_order() {
    let mut user = open("flags?flags=bwrbwr&order=rbw&panel=arrange");
    assert_eq!(options(user.press("3"), "flags order"), "bwrbwr rbw");
    assert_eq!(user.press("4").option("order"), "rbwg");
    assert_eq!(user.press("3").option("order"), "rbw");
}

#[test]
fn a_narrower_board_keeps_its_target_and_says_where() {
    let mut user = open("knight?start=a1&target=h8&panel=arrange");
    user.enter("width", "5");
    assert_eq!(user.option("target"), "e8");
    assert_says(&user.status(), "e8");
}

#[test]
fn a_rule_for_three_pegs_never_merges_two() {
    let mut full = open("hanoi?pegs=4&start=ABC&goal=DDD&panel=arrange");
    assert_eq!(options(full.press("Cyclic"), "start goal pegs rule"), "ABC DDD 4 ");
    assert_says(&full.status(), "Clear a peg");

    let mut sparse = open("hanoi?pegs=4&start=AAB&goal=DDD&panel=arrange");
    assert_eq!(options(sparse.press("Cyclic"), "start goal rule"), "AAB CCC cyclic");
    assert_says(&sparse.status(), "taken away");
}

#[test]
fn a_new_peg_is_an_empty_one() {
    let mut user = open("hanoi?start=ABC&goal=CAB&panel=arrange");
    assert_eq!((user.press("4").option("start"), user.option("goal")), ("ABC".into(), "CAB".into()));
    let mut user = open("hanoi?start=ABA&goal=CCC&panel=arrange");
    assert_eq!((user.press("4").option("start"), user.option("goal")), ("ABA".into(), "DDD".into()));
    assert_eq!((user.press("3").option("start"), user.option("goal")), ("ABA".into(), "CCC".into()));
}

#[test]
fn a_fourth_colour_leaves_the_goal_with_its_last_flag() {
    let mut user = open("flags?flags=wrgbgbwrrgwb&panel=arrange");
    assert_says(&user.enter("flags", "rwbrwb").status(), "No flag is green");
    assert_eq!(user.option("order"), "");
    assert_eq!(user.press("Code").control("Solve").label, "Solve by Dijkstra");
    assert_eq!(options(open("flags?flags=rwg&panel=arrange").play("3"), "flags order"), "rwb ");
}

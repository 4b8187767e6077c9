//! The solver against brute force, and the puzzle as a user reaches it.

use super::{Queens, Square};
use crate::engine::Puzzle;
use crate::model::tests::user::{assert_says, open};

/// Every solution, as each row's column, found by counting through all the ways to put one queen in a row.
fn solutions(size: u8) -> Vec<Vec<i32>> {
    let base = i32::from(size);
    let columns = |code: i32| (0..size).map(|row| code / base.pow(row.into()) % base).collect::<Vec<_>>();
    let is_safe = |columns: &Vec<i32>| {
        let is_apart =
            |row: usize, other: usize| ![0, (row - other) as i32].contains(&(columns[row] - columns[other]).abs());
        (0..columns.len()).all(|row| (0..row).all(|other| is_apart(row, other)))
    };
    (0..base.pow(size.into())).map(columns).filter(is_safe).collect()
}

#[test]
fn a_first_queen_can_be_completed_exactly_where_some_solution_has_it() {
    for (size, count) in (1..=6).zip([1, 0, 0, 2, 10, 4]) {
        let all = solutions(size);
        assert_eq!(all.len(), count);
        for (column, row) in (0..size).flat_map(|column| (0..size).map(move |row| (column, row))) {
            let queens = Queens::new(size, &[Square { column, row }]).unwrap();
            let plan = queens.solve_at_once().unwrap().solution();
            assert_eq!(plan.is_some(), all.iter().any(|columns| columns[usize::from(row)] == i32::from(column)));
            assert!(plan.is_none_or(|plan| plan.position_at(plan.length()).is_solved()));
        }
    }
}

#[test]
fn it_is_played_hinted_solved_and_shared() {
    let mut user = open("queens?size=4");
    assert_says(&user.play("b1 b2").status(), "The queen on b1 attacks");
    assert_says(&user.press("Hint").status(), "Try d2");
    user.press("Solve; Last step");
    let friend = user.send(user.model.options());
    assert_eq!((friend.progress().position.as_str(), friend.progress().solved), ("b1,d2,a3,c4", true));
}

#[test]
fn it_is_arranged_and_proved_impossible() {
    let mut user = open("queens");
    user.press("Arrange").enter("size", "4").play("a1");
    assert_eq!(user.option("queens"), "a1");
    assert_says(&user.status(), "none works");
}

//! The Code panel, as a lecturer steps through it.

use super::user::{assert_says, open};
use crate::model::Action;
use crate::model::Block;
use crate::puzzles::hanoi::play::lessons::code::{CallTree, Phase};
use crate::puzzles::pascal;
use crate::teaching::code::CodeView;

#[test]
fn a_plain_tower_shows_the_recursion_with_true_frames() {
    let mut user = open("hanoi?discs=3");
    assert_eq!(user.press("Code").line(), "hanoi(3, \"A\", \"B\", \"C\") | ");
    assert_eq!((user.option("method"), user.steps()), (String::new(), "0 / 67".into()));
    user.enter("step", "13");
    assert_eq!(
        user.line(),
        "print(n, source, \"->\", target) | hanoi(n=3, source=A, spare=B, target=C) \
         hanoi(n=2, source=A, spare=C, target=B) hanoi(n=1, source=A, spare=B, target=C)"
    );
    assert_eq!((user.progress().position, user.option("method")), ("CAA".into(), "recursive".into()));
    assert_eq!(user.press("Step back").progress().position, "AAA");
    assert_says(&user.press("Last step").status(), "Solved in 7");
}

#[test]
fn looking_at_code_changes_nothing() {
    let mut user = open("flags");
    user.press("Code; Code; Last step");
    assert_eq!(user.progress().moves, "6");
    assert_says(&user.press("Code").panel(), "no code to follow");
    assert_eq!(user.press("Run Dijkstra; Last step").progress().moves, "12");
}

#[test]
fn any_line_of_64_discs_is_read_directly() {
    let mut user = open("hanoi?discs=64&method=recursive&panel=code&step=9223372036854775808");
    assert_eq!(user.line(), "print(n, source, \"->\", target) | hanoi(n=64, source=A, spare=B, target=C)");
    assert_eq!(
        user.press("Step over; Step over").line(),
        "hanoi(n - 1, spare, source, target) | hanoi(n=64, source=A, spare=B, target=C)"
    );
    assert_says(&user.status(), "T(64)");
    assert!(user.progress().solved);
}

#[test]
fn every_line_is_a_slide_and_outlives_a_reload() {
    let links = [
        "hanoi?start=CAB&goal=ABC&method=tower-first",
        "flags?flags=rwbrb&method=one-pass&moves=1-2",
        "knight?size=3x4&start=a2&method=backtrack",
        "knight?size=3x4&start=a1&method=warnsdorff",
        "pascal?row=3&col=1",
        "pascal?rows=3",
        "pascal?method=recursive",
        "pascal?method=multiplicative&row=5&col=3",
        "fibonacci?n=4&method=memo",
        "fibonacci?n=5&method=doubling",
    ];
    for link in links {
        let mut user = open(&format!("{link}&panel=code&code=java"));
        let mut seen = vec![user.line()];
        while user.control("Step forward").enabled {
            seen.push(user.press("Step forward").line());
            for copy in [user.send(user.model.options()), user.reloaded()] {
                assert_eq!((copy.line(), copy.steps()), (user.line(), user.steps()), "{:?}", user.model.options());
            }
            assert!(!user.status().is_empty());
        }
        assert!(seen.len() > 8, "{link}");
        while let Some(line) = seen.pop().filter(|_| !seen.is_empty()) {
            assert_eq!(user.line(), line, "{link}");
            user.press("Step back");
        }
    }
}

#[test]
fn it_steps_by_move_too() {
    let mut user = open("hanoi?discs=3&panel=code");
    user.press("By move; Step forward; Step forward");
    assert_eq!((user.steps(), user.option("step")), ("2 / 7".into(), "2".into()));
    assert_says(&user.line(), "| hanoi(n=3, source=A, spare=B, target=C) hanoi(n=2, source=A, spare=C, target=B)");
    user.press("By line; Solve").act(Action::Tick(100.0));
    assert!(user.progress().solved);
}

#[test]
fn places_count_from_zero_beside_code_and_each_step_gives_its_reason() {
    let mut user = open("flags?flags=rwb&method=dijkstra");
    assert_says(&user.press("Step forward").status(), "was red, so it is swapped with the one at hi");
    assert_says(&user.press("Step forward").status(), "is at lo already");
    assert_says(&open("flags?flags=rwb&panel=code").press("Hint; Hint").status(), "Swap flags 0 and 2");
}

#[test]
fn backtracking_retreats_and_is_compared_by_its_work() {
    let mut user = open("knight?size=5&start=c1&method=backtrack");
    assert_eq!(user.press("Last step").stats(), "Jumps 23448, Retreats 23424");
    assert_says(&user.press("Why").panel(), "23424");
    user.enter("step", "20000");
    assert_eq!(user.send(user.model.options()).stats(), user.stats());
    assert_says(
        &open("knight?size=4&start=b1&method=backtrack").press("Last step").status(),
        "Every path has been tried",
    );
    assert_says(&open("knight?size=8&start=d4&method=backtrack").press("Last step").status(), "proves nothing");
}

#[test]
fn stepping_over_a_search_comes_back_to_its_caller() {
    let mut user = open("knight?size=5&start=c1&method=backtrack&panel=code");
    user.enter("step", "5").press("Step over");
    assert_eq!(user.line(), "return True | tour(x=2, y=0, n=1) u=0 v=1");
}

#[test]
fn pascals_methods_touch_different_cells() {
    let touches = |method: &str| {
        let mut user = open(&format!("pascal?row=4&col=2&panel=code&method={method}"));
        let scene = user.press("Last step").scene::<pascal::explore::Scene>().unwrap();
        scene
            .touches
            .iter()
            .map(|(cell, count)| format!("{}{}×{count}", cell.row, cell.col))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(touches("recursive"), "10×2 11×2 20×1 21×2 22×1 31×1 32×1 42×1");
    assert_eq!(touches("multiplicative"), "40×1 41×1 42×1");
    assert_eq!(touches("additive").matches("×1").count(), 15);
}

#[test]
fn java_and_c_fold_all_but_the_method() {
    let shown = |view: CodeView| {
        let lines = view.source.0.iter().enumerate().filter(|(place, _)| view.folded.get(*place) != Some(&true));
        lines.map(|(_, (line, _))| line.as_str()).collect::<Vec<_>>().join("\n")
    };
    for link in ["hanoi?", "flags?", "knight?start=a1&", "pascal?", "fibonacci?"] {
        for code in ["java", "c"] {
            let mut user = open(&format!("{link}panel=code&code={code}"));
            let folded = shown(user.code());
            assert!(["main(", "#include", "import ", "class "].iter().all(|part| !folded.contains(part)), "{folded}");
            assert!(link == "hanoi?" || !folded.contains("print"), "{folded}");
            assert_eq!(shown(user.press("Imports, main and printing").code()) + "\n", user.code().source.text());
        }
    }
}

#[test]
fn the_tree_ends_in_the_listings_base_case() {
    let mut user = open("hanoi?discs=2&panel=code");
    user.press("Step forward").enter("step", "8");
    assert_says(&user.line(), "if n == 0: | ");
    let tree = user.screen().readout.unwrap().into_iter().find_map(|block| match block {
        Block::Figure(figure) => figure.get::<CallTree>(),
        _ => None,
    });
    let base = tree.as_ref().and_then(|tree| tree.levels.last()).unwrap();
    assert!(base.recurrence == "T(0) = 0" && base.calls[0].phase == Phase::Current);
}

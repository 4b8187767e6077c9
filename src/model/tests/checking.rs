//! "Check my program", as the page shows it.

use super::user::{assert_says, open};

#[test]
fn a_paste_never_changes_the_set_up_of_an_exercise() {
    let mut learner = open("knight?size=5&start=a1&mode=exercise");
    learner.press("Give up; Give up now; Check my program").check("1 4 7 10\n12 9 2 5\n3 6 11 8");
    assert_says(&learner.panel(), "This output is for");
    assert!(learner.find("Switch to that").is_none());
    assert_eq!(learner.option("size"), "5x5");
}

#[test]
fn a_switch_to_the_printed_set_up_can_be_undone() {
    let mut user = open("hanoi?discs=4&panel=program");
    user.check("A C\nA B\nC B\nA C\nB A\nB C\nA C").press("Switch to that");
    assert_says(&user.panel(), "solved in 7, the fewest possible");
    while user.control("Undo").enabled {
        user.press("Undo");
    }
    assert_eq!(user.progress().position, "AAAA");
}

#[test]
fn two_readings_are_both_offered() {
    let mut user = open("flags?flags=rwb&panel=program");
    user.check("swap 1 and 2\nswap 0 and 1\nswap 1 and 2");
    assert_says(&user.panel(), "solved in 3");
    let mut user = open("hanoi?discs=1&panel=program");
    user.check("Tower from A to B\nMove it: A -> C");
    assert_says(&user.panel(), "two ways");
    assert!(!user.progress().solved);
    assert!(user.press("Use reading 1").progress().solved);
    assert!(
        !user
            .press("Check my program; Check my program")
            .check("Tower from A to B\nMove it: A -> C")
            .press("Use reading 2")
            .progress()
            .solved
    );
}

#[test]
fn a_textbook_method_is_named_and_not_marked_as_mistakes() {
    let mut teacher = open("flags?method=dijkstra");
    teacher.press("Last step");
    let mut user = open("flags?panel=program");
    user.check(&teacher.option("moves").replace(',', "\n"));
    assert_says(&user.panel(), "exactly the moves of a textbook method: Dijkstra");
    user.press("See the review");
    assert_says(&user.panel(), "does not aim at the fewest moves, which is 6");
    assert!(user.find("Move ").is_none());
}

#[test]
fn what_a_test_expected_is_not_a_move() {
    let mut user = open("flags?flags=rwb&panel=program");
    user.check("Input: [2, 1, 0]\nOutput: [2, 1, 0]\nExpected: [0, 1, 2]\nFAIL");
    assert!(!user.progress().solved);
}

#[test]
fn endings_and_quotes_do_not_split_a_shape() {
    let forms = [
        "1st move: A to B\n2nd move: A to C\n3rd move: B to C",
        "A -> B (1 move)\nA -> C (2 moves)\nB -> C (3 moves)",
        "{\"disk\":1,\"from\":\"A\",\"to\":\"B\"}\n{\"disk\":2,\"from\":\"A\",\"to\":\"C\"}\n{\"disk\":1,\"from\":\"B\",\"to\":\"C\"}",
    ];
    for printed in forms {
        assert_says(&open("hanoi?discs=2&panel=program").check(printed).panel(), "Legal and solved in 3");
    }
}

#[test]
fn an_output_exercise_takes_pastes_alone_and_keeps_the_best() {
    let mut learner = open("hanoi?discs=2&mode=output");
    assert_eq!(learner.play("AB").progress().moves, "0");
    assert!(!learner.check("A -> B\nA -> B").panel().contains("fewest"));
    learner.check("A -> C\nC -> B\nA -> C\nB -> C").check("A -> B");
    assert_says(&learner.hand_in().stats(), "75%");
    for mut learner in [learner.reloaded(), learner] {
        assert_eq!(learner.option("mode"), "output");
        assert_says(&learner.stats(), "75%");
        assert_says(&learner.check("A -> B\nA -> C\nB -> C").stats(), "100%");
    }
}

#[test]
fn an_exercise_never_outgrows_its_hand_in() {
    let mut pasting = open("hanoi?discs=1&mode=output");
    let long = format!("{}A -> C", "A -> B\nB -> A\n".repeat(5_000));
    assert_says(&pasting.check("A -> C").check(&long).panel(), "10,000 moves at most");
    assert_eq!(pasting.option("moves"), "AC");
    let mut playing = open(&format!("hanoi?discs=1&mode=exercise&moves={}", ["AB,BA"; 5_000].join(",")));
    assert_eq!(playing.play("AC").progress().moves, "10000");
}

#[test]
fn the_paste_box_reads_rows_terms_and_grids_after_any_prompt() {
    let says = |puzzle: &str, printed: &str, part| {
        assert_says(&open(puzzle).press("Paste its output").check(printed).panel(), part)
    };
    says("pascal?panel=program", "Rows? 4\n   1\n  1 1\n 1 2 1\n1 3 3 1", "row = 3");
    says("pascal?panel=program", "[1]\n[1, 1]\n[1, 3, 1]", "C(2, 1) is 2, but it gave 3");
    says("fibonacci?panel=program", "0，1，1，2，3，5，8", "n = 6");
    says("fibonacci?panel=program", "How many (1-10)? 0 1 1 2 3", "n = 4");
    says("knight?size=4x3&panel=program", "n? 1 4 7 10\n12 9 2 5\n3 6 11 8", "solved");
    says("fibonacci?n=47&panel=program", "Result: -1323752223", "overflow");
    says("fibonacci?panel=program", "hello", "No number");
    for measured in
        ["\nTime: 3 ms", "\nCalls: 177", "\nTook 0 ms", " (177 calls, 0.2 ms)", " calls=177", "\n耗时 3 毫秒"]
    {
        says("fibonacci?n=10&panel=program", &format!("F(10) = 55{measured}"), "right, for n = 10");
        says("fibonacci?n=10&panel=program", &format!("89{measured}"), "F(10) is 55, but it gave 89");
    }
    says("pascal?row=4&col=2&panel=program", "6\nDone in 12 ms", "Every number is right");
}

#[test]
fn the_paste_box_gives_the_set_up_to_copy_into_a_program() {
    let route = open("knight?size=5x6&start=a1&target=e6&blocked=c3,d4&mode=output").panel();
    for line in ["Board: 5×6", "Start: a1", "Target: e6", "Blocked: c3, d4"] {
        assert_says(&route, line);
    }
    assert_says(&open("flags?flags=rwb&panel=program").press("Paste its output").panel(), "rwb");
}

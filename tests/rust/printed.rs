//! The output of students' programs.

use crate::options;
use algoplay::engine::transcript::Printed;
use algoplay::engine::work::finish;
use algoplay::engine::{ErrorCode, Marks, Puzzle, mark};
use algoplay::i18n::{Lang, Say};
use algoplay::puzzles::{flags::Rope, hanoi::Hanoi, knight::Knight};

fn marks<P: Printed>(query: &str, printed: &str) -> Marks<P> {
    finish(mark(&options(query), printed)).unwrap_or_else(|error| panic!("{printed}: {error}"))
}

/// Each is a perfect answer, however it was saved.
fn assert_perfect<P: Printed>(query: &str, outputs: &[&str]) {
    for printed in outputs {
        let saved = [
            printed.to_string(),
            format!("\u{feff}{}\r\n", printed.replace('\n', "\r\n")),
            printed.replace('\n', "\r"),
            format!("My homework\n\n{}\n\n", printed.replace('\n', "  \n\n")),
            printed.replace(' ', "\u{a0}").to_uppercase(),
        ];
        for text in saved {
            let marks = marks::<P>(query, &text);
            assert_eq!((marks.score(), &marks.replay.illegal), (1.0, &None), "{text:?}");
        }
    }
}

#[test]
fn hanoi_programs_are_read() {
    assert_perfect::<Hanoi>(
        "discs=2",
        &[
            "A->B\nA->C\nB->C",
            "How many discs? 2\nStep 1: move disk 1 from A to B\nStep 2: move disk 2 from A to C\nStep 3: move disk 1 from B to C\nDone in 3 moves",
            "0 1\n0 2\n1 2",
            "3\n1 2\n1 3\n2 3",
            "Move disk 0 from tower 0 to tower 1\nMove disk 1 from tower 0 to tower 2\nMove disk 0 from tower 1 to tower 2",
            "Move disk 1 from source to auxiliary\nMove disk 2 from source to destination\nMove disk 1 from auxiliary to destination",
            "move disc 1 to B from A\nmove disc 2 to C from A\nmove disc 1 to C from B",
            "[(1, 2), (1, 3), (2, 3)]",
            "1->2\n1->3\n2->3\nTotal moves: 3 (2^2 - 1)\nn = 2, moves = 3",
            "$ gcc a.c\nPS C:\\code> .\\a.exe\nDisk 1 moves from A to B\nA->C (moves: 2)\nB->C",
            "第1步：把1号盘从A柱移到B柱\n第2步：把2号盘从A柱移到C柱\n第3步：把1号盘从B柱移到C柱\n共3步",
            "1: A --> B\n2: A --> C\n1: B --> C",
            "1\tA\tB\n2\tA\tC\n1\tB\tC",
        ],
    );
}

#[test]
fn flag_programs_are_read() {
    assert_perfect::<Rope>(
        "flags=rwbrb",
        &[
            "swap 1 and 5\nswap 2 and 3",
            "Before: r w b r b\nswap(0, 4)\nswap(1, 2)\nAfter: b b w r r\n2 swaps",
            "1. 1 <-> 5\n2. 2 <-> 3",
            "[[0, 4], [1, 2]]",
            "swap 1 5\nlow=1 mid=2 high=4\nswaps: 2, 3\nswaps: 2, comparisons: 5\nSorted 5 flags in 2 swaps\n交换次数：2，比较次数：5",
            "move\tfirst\tsecond\n1\t1\t5\n2\t2\t3",
            "Homework, 2026-03-01\n10:32:05 swap 1 5\n2026-03-01T10:32:06 swap 2 3",
            "swap a[0] with a[4]\nswap a[2] with a[2]\nswap a[1] with a[2]",
            "交换第1个和第5个\n交换第2个和第3个",
        ],
    );
}

#[test]
fn knight_programs_are_read() {
    assert_perfect::<Knight>(
        "size=8&start=a1&target=c5",
        &[
            "b3\nc5",
            "a1 -> b3 -> c5",
            "Move 1: a1 to b3\nMove 2: b3 to c5",
            "(0, 0)\n(1, 2)\n(2, 4)",
            "(1,1) (2,3) (3,5)",
            "1. Nb3\n2. Nc5",
        ],
    );
    assert_perfect::<Knight>(
        "",
        &[
            "1 4 7 10\n12 9 2 5\n3 6 11 8",
            "+--+\n| 00 | 03 | 06 | 09 |\n| 11 | 08 | 01 | 04 |\n| 02 | 05 | 10 | 07 |\n+--+",
            "board = [[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]]",
            "[[1, 4, 7, 10],\n [12, 9, 2, 5],\n [3, 6, 11, 8]]",
        ],
    );
}

#[test]
fn a_fault_is_given_with_its_line_and_its_reason() {
    let fault = |printed| {
        marks::<Hanoi>("discs=3", printed)
            .replay
            .illegal
            .map(|fault| (fault.move_number, fault.line, fault.message.say(Lang::En)))
    };
    assert_eq!(fault("Title\nA->C\n\nA->C"), Some((2, 4, "Disc 2 cannot go on disc 1, which is smaller.".into())));
    assert_eq!(
        fault("Move disk 1 from A to C\nMove disk 3 from A to B"),
        Some((2, 2, "The line names disc 3, but the top disc on A is disc 2.".into()))
    );
}

#[test]
fn waste_and_skipped_lines_are_reported() {
    let marks = marks::<Hanoi>("discs=2", "Hello\nA->B\nA->C\nthinking\nB->A\nA->C");
    assert_eq!(
        (marks.score(), marks.review.first_mistake(), marks.replay.skipped, marks.replay.lines_read),
        (0.75, Some(3), vec![1, 4], 4)
    );
}

#[test]
fn a_stated_base_outranks_the_guess() {
    assert_eq!(marks::<Rope>("flags=bwb&base=0", "1 2").score(), 1.0);
    assert_eq!(marks::<Rope>("flags=bwb", "1 2").score(), 0.0);
}

#[test]
fn too_much_is_refused() {
    for printed in ["AB\nBA\n".repeat(100_001), "x".repeat(10_000_001)] {
        assert_eq!(finish(mark::<Hanoi>(&options(""), &printed)).err().map(|error| error.code), Some(ErrorCode::Limit));
    }
}

#[test]
fn one_wasted_move_is_found_among_many_good_ones() {
    let best = crate::best(&crate::position::<Hanoi>("discs=8")).list(0..255);
    let mut printed: Vec<String> = best.into_iter().map(Hanoi::move_text).collect();
    // Move 100 is taken back, and made again.
    printed.splice(100..100, [printed[99].chars().rev().collect(), printed[99].clone()]);
    let review = marks::<Hanoi>("discs=8", &printed.join("\n")).review;
    let remaining: Vec<u128> = review.remaining.iter().filter_map(|remaining| remaining.moves()).collect();
    assert_eq!(remaining, (155..=255).rev().chain((0..=156).rev()).collect::<Vec<_>>());
    assert_eq!(review.mistakes().collect::<Vec<_>>(), [101]);
}

#[test]
fn a_move_is_found_at_the_end_of_a_very_long_line_of_chatter() {
    for chatter in ["total: ", "moves 1 so "] {
        let printed = chatter.repeat(400_000) + "A->C";
        assert_eq!(marks::<Hanoi>("discs=1", &printed).score(), 1.0, "{chatter}");
    }
}

use crate::{best, distances, laws, options, position};
use algoplay::engine::work::finish;
use algoplay::engine::{Budget, Count, ErrorCode, Game, LinkLoss, Puzzle, Verdict};
use algoplay::puzzles::hanoi::{Hanoi, Method, Move, Peg};
use fastrand::Rng;
use std::collections::HashSet;

/// The rules again, on peg letters, sharing nothing with the solver.
fn neighbours(letters: &str, pegs: u8, rule: &str) -> Vec<String> {
    let top = |peg: u8| letters.bytes().position(|letter| letter == b'A' + peg);
    let allowed = |from: u8, to: u8| match rule {
        "cyclic" => to == (from + 1) % 3,
        "adjacent" => from.abs_diff(to) == 1,
        _ => from != to,
    };
    let pairs = (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to))).filter(|&(from, to)| allowed(from, to));
    let moved = |(from, to): (u8, u8)| {
        let disc = top(from).filter(|&disc| top(to).is_none_or(|under| disc < under))?;
        Some(format!("{}{}{}", &letters[..disc], char::from(b'A' + to), &letters[disc + 1..]))
    };
    pairs.filter_map(moved).collect()
}

fn random_letters(rng: &mut Rng, discs: usize, pegs: u8) -> String {
    (0..discs).map(|_| char::from(b'A' + rng.u8(..pegs))).collect()
}

/// Holds the plans from `start` to every `stride`-th goal to the search, move by move.
fn check_from(start: &str, pegs: u8, rule: &str, stride: usize) {
    let mut goals: Vec<_> =
        distances(start.to_owned(), |letters| neighbours(letters, pegs, rule)).into_iter().collect();
    assert_eq!(goals.len(), usize::from(pegs).pow(start.len() as u32));
    goals.sort();
    for (goal, distance) in goals.into_iter().step_by(stride) {
        let mut hanoi: Hanoi = position(&format!("start={start}&goal={goal}&pegs={pegs}&rule={rule}"));
        let plan = best(&hanoi);
        assert_eq!(plan.length(), distance, "{start} to {goal}, {rule}, {pegs} pegs");
        plan.list(0..distance).into_iter().for_each(|step| hanoi.play(step).unwrap());
        assert_eq!(hanoi.position_text(), goal);
    }
}

fn check_every_pair(most_discs: usize, pegs: u8, rule: &str) {
    for discs in 1..=most_discs {
        distances("A".repeat(discs), |letters| neighbours(letters, pegs, rule))
            .keys()
            .for_each(|start| check_from(start, pegs, rule, 1));
    }
}

#[test]
fn every_pair_on_three_pegs_is_shortest() {
    ["classic", "cyclic", "adjacent"].into_iter().for_each(|rule| check_every_pair(5, 3, rule));
}

#[test]
fn every_small_pair_on_more_pegs_is_shortest() {
    check_every_pair(3, 4, "classic");
    check_every_pair(3, 5, "classic");
}

#[test]
fn larger_samples_are_shortest() {
    let rng = &mut Rng::with_seed(7);
    for (discs, pegs, rule) in
        [(8, 3, "classic"), (7, 3, "cyclic"), (7, 3, "adjacent"), (7, 4, "classic"), (6, 5, "classic")]
    {
        check_from(&random_letters(rng, discs, pegs), pegs, rule, 37);
        check_from(&"A".repeat(discs), pegs, rule, 85);
    }
}

#[test]
fn known_counts() {
    let towers = [
        ("discs=64", u64::MAX.into()),
        ("discs=64&rule=adjacent", 3u128.pow(64) - 1),
        ("discs=64&pegs=4", 18_433),
        ("discs=10&pegs=5", 31),
        ("start=CCCBB&goal=CACBC", 20),
        ("start=BBBA&goal=AAAB", 9),
    ];
    for (query, moves) in towers {
        assert_eq!(best(&position::<Hanoi>(query)).length(), moves, "{query}");
    }
    let textbook = position::<Hanoi>("start=CCCBB&goal=CACBC").run_method(Method::TowerFirst).unwrap();
    assert_eq!((textbook.length(), textbook.position_at(34).is_solved()), (34, true));
}

#[test]
fn past_the_limit_nothing_is_claimed_but_settled_discs_do_not_count() {
    let unsettled: Hanoi = position("pegs=5&discs=11");
    assert!(matches!(finish(unsettled.solve(Budget::STANDARD)), Verdict::PastLimit));
    let base = "E".repeat(60);
    assert_eq!(best(&position::<Hanoi>(&format!("pegs=5&start=AAAA{base}&goal=BBBB{base}"))).length(), 7);
}

/// The length of `moves`, which must solve `hanoi`.
fn solving(mut hanoi: Hanoi, moves: &[Move]) -> usize {
    moves.iter().for_each(|&step| hanoi.play(step).unwrap());
    assert!(hanoi.is_solved());
    moves.len()
}

fn planned(query: &str) -> usize {
    let hanoi: Hanoi = position(query);
    solving(hanoi, &finish(hanoi.without_proof()).unwrap())
}

#[test]
fn near_positions_are_solved_in_the_fewest_at_any_height() {
    let rng = &mut Rng::with_seed(7);
    for (pegs, discs, radius) in [(4, 15, 11), (4, 33, 10), (4, 64, 11), (5, 11, 6), (5, 64, 6)] {
        // The largest disc is free to move, so few of the goals leave any disc out of the search.
        let start = random_letters(rng, discs - 1, pegs - 2) + "D";
        let (mut seen, mut ring) = (HashSet::from([start.clone()]), vec![start.clone()]);
        for distance in 1..=radius {
            let next = ring.iter().flat_map(|letters| neighbours(letters, pegs, "classic"));
            ring = next.filter(|letters| seen.insert(letters.clone())).collect();
            let far: Vec<&String> = ring.iter().filter(|goal| goal[discs - 1..] != start[discs - 1..]).collect();
            for goal in (0..4).filter_map(|_| rng.choice(&far)) {
                let hanoi: Hanoi = position(&format!("pegs={pegs}&start={start}&goal={goal}"));
                assert_eq!(solving(hanoi, &best(&hanoi).list(0..Count::MAX)), distance, "{start} {goal}");
            }
        }
    }
    let far_within_reach = "pegs=4&start=DBABCABBBAAAABBAABABABBABBAAAD&goal=DCDBDAABBDAAABBAABABABBABBAAAC";
    assert_eq!(best(&position::<Hanoi>(far_within_reach)).length(), 23);
}

#[test]
fn a_plan_without_proof_is_near_the_shortest() {
    let rng = &mut Rng::with_seed(7);
    let mut ratios = Vec::new();
    for (pegs, discs) in [(4, 1), (4, 5), (4, 12), (4, 12), (4, 13), (5, 4), (5, 10), (5, 10)] {
        let [start, goal] = ["A", "B"].map(|largest| random_letters(rng, discs - 1, pegs) + largest);
        let query = format!("pegs={pegs}&start={start}&goal={goal}");
        let ratio = planned(&query) as f64 / best(&position::<Hanoi>(&query)).length() as f64;
        assert!((1.0..=1.15).contains(&ratio), "{query}: {ratio}");
        ratios.push(ratio);
    }
    assert!(ratios.iter().sum::<f64>() <= 1.05 * ratios.len() as f64, "{ratios:?}");
}

#[test]
fn a_plan_without_proof_is_legal_at_any_height() {
    let rng = &mut Rng::with_seed(7);
    for (pegs, discs) in [(4, 23), (4, 64), (5, 64)] {
        let [start, goal] = [(); 2].map(|()| random_letters(rng, discs, pegs));
        planned(&format!("pegs={pegs}&start={start}&goal={goal}"));
    }
    // Frame and Stewart's numbers, and one less after a good first move.
    let begun = format!("pegs=4&start=B{}", "A".repeat(19));
    for (query, most) in [("pegs=5&discs=17", 87), ("pegs=5&discs=50", 831), (&begun, 288)] {
        assert!(planned(query) <= most, "{query}");
    }
}

#[test]
fn positions_are_read_as_people_type_them() {
    let clean: Hanoi = position("start=CCB");
    for typed in
        ["ccb", " C, C, B ", "ＣＣＢ", "3、3、2", "['c', 'c', 'b']", "[[], [3], [2, 1]]", "C\r\nC\r\nB", "\u{feff}CCB"]
    {
        assert_eq!(position::<Hanoi>(&format!("start={typed}")), clean, "{typed}");
    }
}

#[test]
fn refusals_name_the_option() {
    let cases = [
        ("start=ABD", "start", ErrorCode::Invalid),
        ("start=AB&goal=ABC", "goal", ErrorCode::Invalid),
        ("start=AB&discs=3", "discs", ErrorCode::Invalid),
        ("discs=65", "discs", ErrorCode::Limit),
        ("pegs=4&rule=cyclic", "rule", ErrorCode::Invalid),
        ("moves=AB,AB", "moves", ErrorCode::Invalid),
        ("pegs=4&discs=11&mode=exercise", "mode", ErrorCode::Limit),
    ];
    for (query, option, code) in cases {
        let error = Game::<Hanoi>::from_options(&options(query)).err().unwrap();
        assert_eq!((error.option.as_str(), error.code), (option, code), "{query}");
    }
}

#[test]
fn a_link_to_a_long_game_starts_later_and_reaches_the_same_position() {
    let mut game = Game::new(position::<Hanoi>("discs=64"));
    assert!(game.queue_solution());
    game.seek(12_345_678_901_234_567_890);
    assert_eq!(game.link_loss(), Some(LinkLoss::StartsLater));
    let reopened = Game::<Hanoi>::from_options(&game.to_options()).unwrap();
    assert_eq!(
        (reopened.position(), reopened.remaining(), reopened.can_undo()),
        (game.position(), game.remaining(), true)
    );
}

#[test]
fn laws_hold() {
    let start = |rng: &mut Rng| {
        let (pegs, rule, most) = [
            (3, "classic", 64),
            (3, "classic", 6),
            (3, "cyclic", 64),
            (3, "adjacent", 5),
            (4, "classic", 6),
            (5, "classic", 5),
        ][rng.usize(..6)];
        let discs = rng.usize(1..=most);
        position(&format!(
            "start={}&goal={}&pegs={pegs}&rule={rule}",
            random_letters(rng, discs, pegs),
            random_letters(rng, discs, pegs)
        ))
    };
    laws::check::<Hanoi>(start, |rng, _| Move { from: Peg(rng.u8(..4)), to: Peg(rng.u8(..4)) });
}

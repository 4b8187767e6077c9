use crate::{best, distances, laws, options, position};
use algoplay::engine::{ErrorCode, Puzzle};
use algoplay::puzzles::flags::{Method, Rope, Swap};
use fastrand::Rng;

fn swapped(flags: &[u8], neighbours_only: bool) -> Vec<Vec<u8>> {
    let pairs = (0..flags.len()).flat_map(|right| (0..right).map(move |left| (left, right)));
    let swap = |(left, right)| {
        let mut flags = flags.to_vec();
        flags.swap(left, right);
        flags
    };
    pairs.filter(|(left, right)| !neighbours_only || right - left == 1).map(swap).collect()
}

fn assert_sorts(rope: &Rope, swaps: &[Swap]) {
    let mut rope = rope.clone();
    swaps.iter().for_each(|&swap| rope.play(swap).unwrap());
    assert!(rope.is_solved());
}

#[test]
fn every_small_rope_takes_the_fewest_swaps_and_so_does_its_mirror_image() {
    for (sorted, order) in [
        ("b", "bw"),
        ("bbbwwww", "bw"),
        ("bbbwwwrrr", "bwr"),
        ("rbbbbww", "rbw"),
        ("bbwwrrgg", "bwrg"),
        ("gggrwwbbb", "grwb"),
    ] {
        for rule in ["any", "adjacent"] {
            for (flags, distance) in distances(sorted.as_bytes().to_vec(), |flags| swapped(flags, rule == "adjacent")) {
                let flags = String::from_utf8(flags).unwrap();
                let mirrored = |text: &str| text.chars().rev().collect::<String>();
                for (flags, order) in [(flags.clone(), order.to_owned()), (mirrored(&flags), mirrored(order))] {
                    let rope: Rope = position(&format!("flags={flags}&order={order}&rule={rule}"));
                    let swaps = rope.swaps(Method::Optimal).unwrap();
                    assert_eq!(swaps.len() as u128, distance, "{flags} to {order}, {rule}");
                    assert_sorts(&rope, &swaps);
                }
            }
        }
    }
}

#[test]
fn textbook_methods_sort_in_one_step_a_flag() {
    for flags in distances(b"bbwwwrr".to_vec(), |flags| swapped(flags, false)).into_keys() {
        let rope: Rope = position(&format!("flags={}", String::from_utf8(flags).unwrap()));
        for method in [Method::OnePass, Method::Dijkstra] {
            let (swaps, walkthrough) = (rope.swaps(method).unwrap(), rope.run_method(method).unwrap());
            assert_sorts(&rope, &swaps);
            assert_eq!((walkthrough.length(), walkthrough.list(0..7)), (7, swaps));
        }
    }
}

#[test]
fn ropes_are_read_as_people_type_them() {
    let clean: Rope = position("flags=rwbb");
    for typed in
        ["RWBB", "r, w, b, b", "red white blue blue", "红白蓝蓝", "紅、白、藍、藍", "2100", "[3, 2, 1, 1]", "ｒｗｂｂ"]
    {
        assert_eq!(position::<Rope>(&format!("flags={typed}")), clean, "{typed}");
    }
    assert_eq!(best(&clean).length(), 2);
}

#[test]
fn limits_are_kept() {
    let too_many = Rope::from_options(&options(&format!("flags={}", "b".repeat(1_000_001))));
    assert_eq!(too_many.unwrap_err().code, ErrorCode::Limit);
    let reversed: Rope = position(&format!("flags={}{}&rule=adjacent", "r".repeat(1001), "b".repeat(1000)));
    assert_eq!(reversed.swaps(Method::Optimal).unwrap_err().code, ErrorCode::Limit);
    assert_eq!(reversed.check_playable().unwrap_err().code, ErrorCode::Limit);
}

#[test]
fn laws_hold() {
    let start = |rng: &mut Rng| {
        let order = ["bw", "bwr", "rbw", "bwrg"][rng.usize(..4)];
        let flags: String = (0..rng.usize(1..20)).filter_map(|_| order.chars().nth(rng.usize(..order.len()))).collect();
        position(&format!("flags={flags}&order={order}&rule={}", ["any", "any", "adjacent"][rng.usize(..3)]))
    };
    laws::check::<Rope>(start, |rng, rope| {
        let left = rng.usize(..rope.flags().len());
        Swap::new(left, left + if rng.bool() { 1 } else { rng.usize(..8) })
    });
}

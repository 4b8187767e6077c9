//! How far Hanoi's plans without proof are from the shortest. The solver module cannot turn its exact search off, so
//! this part of the benchmark is in Rust. It counts moves, so every machine prints the same rows.

use algoplay::engine::work::finish;
use algoplay::engine::{Budget, Options, Puzzle};
use algoplay::puzzles::hanoi::Hanoi;
use fastrand::Rng;

const PAIRS: usize = 30;

fn main() {
    // The most discs for which every shortest plan can be found.
    for (pegs, discs) in [(4, 14), (5, 10)] {
        let rng = &mut Rng::with_seed(1);
        let ratios: Vec<f64> = (0..PAIRS).map(|_| ratio(rng, pegs, discs)).collect();
        let mean = ratios.iter().sum::<f64>() / PAIRS as f64;
        print_row(&format!("{pegs} pegs, {discs} discs: mean of {PAIRS} pairs"), 1.05, mean);
        print_row("… the worst", 1.15, ratios.into_iter().fold(1.0, f64::max));
    }
}

/// For a random pair whose largest discs differ.
fn ratio(rng: &mut Rng, pegs: u8, discs: usize) -> f64 {
    let [start, goal]: [String; 2] =
        ['A', 'B'].map(|largest| (1..discs).map(|_| char::from(b'A' + rng.u8(..pegs))).chain([largest]).collect());
    let options = Options::from([("start", &*start), ("goal", &*goal), ("pegs", &*pegs.to_string())]);
    let hanoi = Hanoi::from_options(&options).expect("a position");
    let fewest = finish(hanoi.solve(Budget::STANDARD)).remaining().moves().expect("a proof");
    finish(hanoi.without_proof()).expect("a plan").len() as f64 / fewest as f64
}

fn print_row(work: &str, most: f64, ours: f64) {
    let figure = if ours <= most { format!("{ours:.3} ×") } else { format!("**{ours:.3} ×, missed**") };
    println!("| {work} | {most} × | {figure} |");
}

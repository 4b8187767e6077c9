//! `solveHanoi`, `sortFlags`, `knightTour` and `knightRoute`.

use crate::LONGEST_OPTION;
use algoplay::api::options_from;
use algoplay::engine::work::finish;
use algoplay::engine::{Budget, Count, InputError, Options, Plan, Puzzle, Verdict, text};
use algoplay::i18n::{Lang, Say};
use algoplay::puzzles::flags::Rope;
use algoplay::puzzles::hanoi::Hanoi;
use algoplay::puzzles::knight::{Board, Goal, Knight, Method, Square};
use wasm_bindgen::prelude::*;

/// The options of a call, which must include `required`.
fn arguments(object: &JsValue, known: &[&str], required: &[&str]) -> Result<Options, InputError> {
    let options = options_from(object, LONGEST_OPTION)?;
    options.allow_only(&[known, required])?;
    required.iter().find(|name| options.get(name).is_none()).map_or(Ok(options), |name| Err(InputError::missing(name)))
}

#[wasm_bindgen]
pub struct HanoiPlan {
    plan: Plan<Hanoi>,
    /// Whether no plan is shorter.
    pub proved: bool,
}

#[wasm_bindgen]
impl HanoiPlan {
    #[wasm_bindgen(constructor)]
    pub fn new(object: &JsValue) -> Result<HanoiPlan, InputError> {
        let options = arguments(object, &["goal", "pegs", "rule", "method"], &["start"])?;
        let (hanoi, method) = (Hanoi::from_options(&options)?, options.choice("method")?);
        hanoi.check_method(method)?;
        let shortest = finish(hanoi.solve(Budget::STANDARD)).solution();
        if let Some(plan) = hanoi.run_method(method).or(shortest.clone()) {
            return Ok(HanoiPlan { proved: shortest.is_some_and(|shortest| shortest.length() == plan.length()), plan });
        }
        let takes_best_known = options.index_among("method", &["optimal", "best-known"])? == 1;
        let moves = takes_best_known.then(|| finish(hanoi.without_proof())).flatten();
        Ok(HanoiPlan { plan: hanoi.record(moves.ok_or_else(|| hanoi.past_limit())?), proved: false })
    }

    pub fn length(&self) -> Count {
        self.plan.length()
    }

    /// Three bytes a move: the disc, and the pegs that it leaves and reaches.
    pub fn moves(&self, first: Count, count: u32) -> Vec<u8> {
        let (mut position, mut bytes) = (self.plan.position_at(first), Vec::new());
        for step in self.plan.list(first..first.saturating_add(count.into())) {
            bytes.extend([position.stacks().top(step.from).unwrap_or_default(), step.from.0, step.to.0]);
            // A plan's moves are legal.
            let _ = position.play(step);
        }
        bytes
    }

    pub fn position_at(&self, step: Count) -> String {
        self.plan.position_at(step).position_text()
    }
}

/// Two places a swap.
#[wasm_bindgen]
pub fn sort_flags(object: &JsValue) -> Result<Vec<u32>, InputError> {
    let options = arguments(object, &["order", "rule", "method"], &["flags"])?;
    let swaps = Rope::from_options(&options)?.swaps(options.choice("method")?)?;
    Ok(swaps.iter().flat_map(|swap| [swap.left as u32, swap.right as u32]).collect())
}

#[wasm_bindgen(getter_with_clone)]
pub struct Tour {
    pub status: String,
    /// Two coordinates a square.
    pub squares: Vec<u16>,
    pub reason: String,
    /// Jumps and retreats, where the method counts them.
    pub work: Vec<f64>,
}

#[wasm_bindgen]
pub fn knight_tour(object: &JsValue, blocked: &[u16], path: &[u16]) -> Result<Tour, InputError> {
    let options = arguments(object, &["blocked", "path", "closed", "method", "budget"], &["width", "height"])?;
    let goal = if options.choice("closed")? { Goal::ClosedTour } else { Goal::OpenTour };
    let budget = options.number("budget", 0..=u64::MAX)?.map_or(Budget::STANDARD, Budget);
    let knight = walk(board(&options, blocked, goal), "path", path)?;
    let tour = |status: &str, squares, reason| Tour { status: status.into(), squares, reason, work: Vec::new() };
    let method = options.choice("method")?;
    if let Some(search) = (method == Method::Backtrack).then(|| knight.backtrack(budget)).flatten() {
        let work = vec![search.jumps as f64, search.retreats as f64];
        return Ok(match search.verdict {
            Verdict::Solved(end) => Tour { work, ..tour("tour", flatten(end.path()), String::new()) },
            Verdict::Impossible(reason) => Tour { work, ..tour("impossible", Vec::new(), reason.say(Lang::En)) },
            Verdict::Undecided | Verdict::PastLimit => tour("undecided", Vec::new(), String::new()),
        });
    }
    if let Some(run) = knight.run_method(method) {
        let end = run.position_at(Count::MAX);
        return Ok(tour(if end.is_solved() { "tour" } else { "stuck" }, flatten(end.path()), String::new()));
    }
    Ok(match finish(knight.search(budget)) {
        Verdict::Solved(rest) => tour("tour", flatten(&[knight.path(), &rest].concat()), String::new()),
        Verdict::Impossible(reason) => tour("impossible", Vec::new(), reason.say(Lang::En)),
        Verdict::Undecided | Verdict::PastLimit => tour("undecided", Vec::new(), String::new()),
    })
}

#[wasm_bindgen]
pub fn knight_route(
    object: &JsValue,
    blocked: &[u16],
    from: &[u16],
    to: &[u16],
) -> Result<Option<Vec<u16>>, InputError> {
    let options = arguments(object, &["blocked", "from", "to"], &["width", "height"])?;
    let target = squares(to).next().ok_or_else(|| InputError::missing("to"))?;
    let knight = walk(board(&options, blocked, Goal::Reach(target)), "from", from).map_err(renamed("target", "to"))?;
    Ok(finish(knight.search(Budget::STANDARD)).solution().map(|rest| flatten(&[knight.path(), &rest].concat())))
}

/// A side that is no whole number becomes 0, which [`Knight::new`] refuses by name.
fn board(options: &Options, blocked: &[u16], goal: Goal) -> Board {
    let side = |name| options.get(name).and_then(text::whole_number).map_or(0, |side| side.min(u16::MAX.into()) as u16);
    Board { width: side("width"), height: side("height"), blocked: squares(blocked).collect(), goal }
}

/// The knight after `path`, which the caller knows as `name`.
fn walk(board: Board, name: &str, path: &[u16]) -> Result<Knight, InputError> {
    let mut path = squares(path);
    let start = path.next().ok_or_else(|| InputError::missing(name))?;
    let mut knight = Knight::new(board, Some(start)).map_err(renamed("start", name))?;
    path.try_for_each(|to| knight.play(to)).map_err(|why| InputError::invalid(name, |lang| why.say(lang)))?;
    Ok(knight)
}

fn renamed(ours: &str, callers: &str) -> impl Fn(InputError) -> InputError {
    move |error| if error.option == ours { error.about(callers) } else { error }
}

fn squares(flat: &[u16]) -> impl Iterator<Item = Square> {
    flat.chunks_exact(2).map(|pair| Square::new(pair[0], pair[1]))
}

fn flatten(squares: &[Square]) -> Vec<u16> {
    squares.iter().flat_map(|square| [square.x, square.y]).collect()
}

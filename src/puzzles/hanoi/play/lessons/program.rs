//! A student's `solve(n)` or `solve(start, goal)`, judged by its calls of `move`.

use crate::engine::dice::Dice;
use crate::engine::{Count, Options, Puzzle};
use crate::i18n::{Lang, Phrase, Say, grouped};
use crate::model::Board;
use crate::puzzles::hanoi::{Hanoi, Move, Peg, solver};
use crate::teaching::python::{Assignment, BoardCommand, Call, CallResult, Judged, ProgramFault, Step, game, words_of};

const MOST_DISCS: usize = 10;
/// With three, the largest disc sometimes moves twice.
const MOST_DISCS_IN_EVERY_PAIR: usize = 3;

pub struct Program;

fn input(start: &str, goal: &str) -> Options {
    Options::from([("start", start), ("goal", goal)])
}

fn tower(discs: usize) -> Options {
    input(&"A".repeat(discs), &"C".repeat(discs))
}

impl Assignment for Program {
    fn starter(&self) -> &'static str {
        "def solve(n):\n    move(\"A\", \"C\")\n"
    }

    fn task(&self, lang: Lang) -> &'static str {
        task(lang)
    }

    fn parameters(&self) -> &'static [usize] {
        &[1, 2]
    }

    fn tests(&self, parameters: usize) -> Vec<Options> {
        if parameters == 1 {
            return (1..=MOST_DISCS).map(tower).collect();
        }
        let mut tests = Vec::new();
        for discs in 1..=MOST_DISCS_IN_EVERY_PAIR {
            let positions = words_of("ABC", discs);
            tests.extend(positions.iter().flat_map(|start| positions.iter().map(|goal| input(start, goal))));
        }
        let mut dice = Dice::new("hanoi");
        tests.extend(
            [4, 4, 4, 5, 5, 5, 6, 6, 7, 7].map(|discs| input(&dice.word("ABC", discs), &dice.word("ABC", discs))),
        );
        tests
    }

    fn is_free(&self, input: &Options) -> bool {
        input.get("start") == input.get("goal") || *input == tower(1)
    }

    fn nearest(&self, setup: &Options, parameters: usize) -> Options {
        let Ok(hanoi) = Hanoi::from_options(setup) else { return tower(3) };
        let discs = hanoi.discs().min(MOST_DISCS as u8);
        if parameters == 1 || hanoi.pegs() > 3 {
            return tower(discs.into());
        }
        input(&hanoi.stacks().letters(discs), &hanoi.goal().letters(discs))
    }

    fn call(&self, input: &Options, parameters: usize) -> Call {
        let [start, goal] = ["start", "goal"].map(|name| input.get(name).unwrap_or_default());
        let arguments = if parameters == 1 { start.len().to_string() } else { format!("\"{start}\", \"{goal}\"") };
        // Room for a breadth-first search of every position.
        Call { arguments, budget: 5_000 + 100 * 3u32.pow(start.len().min(8) as u32) }
    }

    fn show(&self, board: &mut dyn Board, command: BoardCommand) -> Option<()> {
        game::show::<Hanoi>(board, command, |[from, to]| Move { from: Peg(from as u8), to: Peg(to as u8) })
    }

    fn judge(&self, input: &Options, outcome: &CallResult) -> Judged {
        let mut judged = Judged::default();
        let Ok(mut hanoi) = Hanoi::from_options(input) else { return judged };
        let fewest = solver::by_formula(&hanoi).map_or(0, |plan| plan.moves());
        for (index, act) in outcome.acts.iter().enumerate() {
            let [from @ 0..26, to @ 0..26, _] = act.values else {
                return Judged { fault: Some(ProgramFault::Illegal(index, Phrase::new(not_pegs))), ..judged };
            };
            let step = Move { from: Peg(from as u8), to: Peg(to as u8) };
            if let Err(why) = hanoi.play(step) {
                let why = Phrase::new(|lang| illegal(lang, index + 1, step.from, step.to, why.say(lang)));
                return Judged { fault: Some(ProgramFault::Illegal(index, why)), ..judged };
            }
            judged.steps.push(Step { act: index, made: Some([from as u16, to as u16]) });
        }
        let made = judged.steps.len() as Count;
        let goal = hanoi.goal().letters(hanoi.discs());
        let wrong = match hanoi.is_solved() {
            false if made == 0 => Some(Phrase::new(never_moved)),
            false => Some(Phrase::new(|lang| ends_elsewhere(lang, &goal, hanoi.position_text()))),
            true if made > fewest => Some(Phrase::new(|lang| too_many(lang, grouped(made), grouped(fewest)))),
            true => None,
        };
        Judged { fault: wrong.map(ProgramFault::Wrong), ..judged }
    }
}

crate::i18n::sentences! {
    task:
        "solve(n) carries n discs from A to C in the fewest moves, by calling move(\"A\", \"C\") and the like. For any positions, write solve(start, goal): each is a string such as \"CAB\", the smallest disc’s peg first.",
        "solve(n) 通过调用 move(\"A\", \"C\") 等，用最少的步数把 n 个圆盘从 A 移到 C。要处理任意局面，请写 solve(start, goal)：两个参数都是形如 \"CAB\" 的字符串，从最小圆盘所在的柱子写起。",
        "solve(n) 透過呼叫 move(\"A\", \"C\") 等，用最少的步數把 n 個圓盤從 A 移到 C。要處理任意局面，請寫 solve(start, goal)：兩個參數都是形如 \"CAB\" 的字串，從最小圓盤所在的柱子寫起。";
    not_pegs: "move takes the letters of two pegs, as in move(\"A\", \"C\").", "move 的参数是两根柱子的字母，例如 move(\"A\", \"C\")。", "move 的引數是兩根柱子的字母，例如 move(\"A\", \"C\")。";
    illegal(number, from, to, why):
        "Move {number}, from {from} to {to}, is not legal. {why}",
        "第 {number} 步（从 {from} 到 {to}）不合规则。{why}",
        "第 {number} 步（從 {from} 到 {to}）不合規則。{why}";
    never_moved:
        "No disc moved. Call the move that is given: printing, or a move of your own, moves nothing.",
        "没有圆盘移动。请调用现成的 move：打印或自己定义的 move 不会移动圆盘。",
        "沒有圓盤移動。請呼叫現成的 move：印出文字或自己定義的 move 不會移動圓盤。";
    ends_elsewhere(goal, reached):
        "The discs should end on the pegs {goal}, a letter for each from the smallest, but they end on {reached}.",
        "圆盘最后所在的柱子应是 {goal}（从最小的起，每个圆盘一个字母），实际却是 {reached}。",
        "圓盤最後所在的柱子應是 {goal}（從最小的起，每個圓盤一個字母），實際卻是 {reached}。";
    too_many(made, fewest): "It takes {made} moves, and the fewest is {fewest}.", "用了 {made} 步，最少只需 {fewest} 步。", "用了 {made} 步，最少只需 {fewest} 步。";
}

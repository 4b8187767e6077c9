//! A student's `solve(board, row, col)`, judged by the numbers that it writes on the board.

use crate::engine::{Options, Puzzle};
use crate::i18n::{Lang, Phrase, Say, grouped};
use crate::model::Board;
use crate::puzzles::knight::{Knight, Square};
use crate::teaching::python::{Assignment, BoardCommand, Call, CallResult, Judged, ProgramFault, Step, game};

/// Every start with a tour on the smallest boards that have one, and then some that any order of jumps can search.
const STARTS: [(&str, &str); 6] = [
    ("4x3", "a1 a2 a3 d1 d2 d3"),
    ("3x4", "a1 b1 c1 a4 b4 c4"),
    ("5x4", "a1 c4"),
    ("4x5", "d5 a2"),
    ("7x3", "a1"),
    ("5x5", "a1"),
];

pub struct Program;

fn input(size: &str, start: &str) -> Options {
    Options::from([("size", size), ("start", start)])
}

/// As the program knows it.
fn subscript(Square { x, y }: Square) -> String {
    format!("board[{y}][{x}]")
}

impl Assignment for Program {
    fn starter(&self) -> &'static str {
        "def solve(board, row, col):\n    board[row][col] = 1\n"
    }

    fn task(&self, lang: Lang) -> &'static str {
        task(lang)
    }

    fn parameters(&self) -> &'static [usize] {
        &[3]
    }

    fn tests(&self, _: usize) -> Vec<Options> {
        STARTS.iter().flat_map(|(size, starts)| starts.split(' ').map(|start| input(size, start))).collect()
    }

    /// A program is given an empty board.
    fn nearest(&self, setup: &Options, _: usize) -> Options {
        let empty: Options = setup.iter().filter(|(name, _)| ["size", "start"].contains(name)).collect();
        let knight = Knight::from_options(&empty).ok().filter(Knight::is_for_hand);
        knight.map_or_else(|| input("5x5", "a1"), |knight| knight.placed().unwrap_or(knight).to_options())
    }

    fn call(&self, input: &Options, _: usize) -> Call {
        let knight = Knight::from_options(input).ok();
        let (width, height) = knight.as_ref().map_or((0, 0), |knight| (knight.board().width, knight.board().height));
        let Square { x, y } = knight.and_then(|knight| knight.here()).unwrap_or_default();
        // Backtracking searches the whole of the smallest boards in a few thousand steps.
        let budget = if width * height <= 12 { 50_000 } else { 4_000_000 };
        Call { arguments: format!("board({height}, {width}), {y}, {x}"), budget }
    }

    fn show(&self, board: &mut dyn Board, command: BoardCommand) -> Option<()> {
        game::show::<Knight>(board, command, |[x, y]| Square { x, y })
    }

    fn judge(&self, input: &Options, outcome: &CallResult) -> Judged {
        let mut judged = Judged::default();
        let Ok(knight) = Knight::from_options(input) else { return judged };
        let mut board = Numbering { knight, written: 0 };
        for (index, act) in outcome.acts.iter().enumerate() {
            let [row, col, number] = act.values;
            let (square, before) = (Square { x: col as u16, y: row as u16 }, board.knight.path().len());
            if let Err(why) = board.write(square, number) {
                return Judged { fault: Some(ProgramFault::Illegal(index, why)), ..judged };
            }
            let after = board.knight.path().len();
            if after != before {
                judged.steps.push(Step { act: index, made: (after > before).then_some([square.x, square.y]) });
            }
        }
        let area = board.knight.board().area();
        let jumps = judged.steps.iter().filter(|step| step.made.is_some()).count();
        let retreats = judged.steps.len() - jumps;
        judged.tally = Some(Phrase::new(|lang| work_done(lang, grouped(jumps), grouped(retreats))));
        judged.fault =
            (board.written < area).then(|| ProgramFault::Wrong(Phrase::new(|lang| no_tour(lang, area, board.written))));
        judged
    }
}

/// The knight stands on its start even while that square has no number.
struct Numbering {
    knight: Knight,
    written: usize,
}

impl Numbering {
    fn write(&mut self, square: Square, number: i32) -> Result<(), Phrase> {
        let path = self.knight.path();
        let held = Some(square)
            .filter(|&square| self.knight.board().holds(square))
            .and_then(|square| self.knight.place_of(square));
        let held = held.map(|place| place + 1).filter(|&held| held <= self.written).unwrap_or(0);
        let target = || subscript(square);
        match usize::try_from(number).unwrap_or(usize::MAX) {
            number if number == held => {}
            0 if held == self.written => {
                self.written -= 1;
                self.knight = self.knight.rewound(self.written.max(1));
            }
            0 => return Err(Phrase::new(|lang| out_of_order(lang, target(), held, self.written))),
            1 if self.written == 0 && square == path[0] => self.written = 1,
            _ if self.written == 0 => return Err(Phrase::new(|lang| begins_elsewhere(lang, subscript(path[0])))),
            next if next == self.written + 1 => {
                let played = self.knight.play(square);
                played.map_err(|why| Phrase::new(|lang| illegal(lang, next, target(), why.say(lang))))?;
                self.written = next;
            }
            used if used <= self.written => {
                return Err(Phrase::new(|lang| not_taken_back(lang, used, target(), subscript(path[used - 1]))));
            }
            _ => return Err(Phrase::new(|lang| not_next(lang, target(), self.written + 1))),
        }
        Ok(())
    }
}

crate::i18n::sentences! {
    task:
        "solve(board, row, col) is given rows of zeros, not always square, and leaves a tour on them. Write 1 at board[row][col], and the next number for each jump. Write 0 to take a jump back. Row 0 is drawn at the bottom.",
        "solve(board, row, col) 得到若干行 0（不一定是正方形），要在上面留下一条巡游路线。先在 board[row][col] 写 1，每跳一步写下一个数，写 0 表示退回一步。第 0 行画在最下面。",
        "solve(board, row, col) 得到若干列 0（不一定是正方形），要在上面留下一條巡遊路線。先在 board[row][col] 寫 1，每跳一步寫下一個數，寫 0 表示退回一步。第 0 列畫在最下面。";
    begins_elsewhere(start): "The first number to write is 1, at {start}.", "第一个要写的数是 1，写在 {start}。", "第一個要寫的數是 1，寫在 {start}。";
    illegal(number, target, why): "Writing {number} at {target} is not a legal jump. {why}", "在 {target} 写 {number} 不是合规则的一跳。{why}", "在 {target} 寫 {number} 不是合規則的一跳。{why}";
    not_next(target, next): "What is written at {target} is neither 0 nor the next number, {next}.", "写在 {target} 的既不是 0，也不是下一个数 {next}。", "寫在 {target} 的既不是 0，也不是下一個數 {next}。";
    not_taken_back(number, target, earlier):
        "{number} is written at {target} while {earlier} still holds it. Write 0 on a square when you back out of it.",
        "在 {target} 写了 {number}，但 {earlier} 上的这个数还在。退出一个格子时，要把它写回 0。",
        "在 {target} 寫了 {number}，但 {earlier} 上的這個數還在。退出一個格子時，要把它寫回 0。";
    out_of_order(target, held, last):
        "{target} holds {held}, but only the last jump, {last}, can be taken back.",
        "{target} 上是 {held}，但只能退回最后一步 {last}。",
        "{target} 上是 {held}，但只能退回最後一步 {last}。";
    no_tour(area, written): "A tour numbers all {area} squares, but it leaves {written} numbered.", "巡游要给全部 {area} 个格子编号，但程序只留下了 {written} 个。", "巡遊要給全部 {area} 個格子編號，但程式只留下了 {written} 個。";
    work_done(jumps, retreats): "Jumps: {jumps}. Retreats: {retreats}.", "跳跃 {jumps} 次，回退 {retreats} 次。", "跳躍 {jumps} 次，回退 {retreats} 次。";
}

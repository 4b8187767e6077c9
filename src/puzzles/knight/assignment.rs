//! A student's program, judged by its finished grid or its list of squares.

use super::{Knight, Square};
use crate::engine::work::finish;
use crate::engine::{Budget, InputError, Options, Puzzle, Verdict};
use crate::i18n::{Phrase, Say, grouped};
use crate::teaching::judge::{
    Assignment, Channel, Entry, Fit, Judged, Kind, Outcome, Outline, Step, Takes, Way, When, printed, sizes,
};

/// Every start with a tour on the smallest boards that have one, and then some that any order of jumps can search.
const STARTS: [(&str, &str); 6] = [
    ("4x3", "a1 a2 a3 d1 d2 d3"),
    ("3x4", "a1 b1 c1 a4 b4 c4"),
    ("5x4", "a1 c4"),
    ("4x5", "d5 a2"),
    ("7x3", "a1"),
    ("5x5", "a1"),
];

const SQUARE_STARTS: [(&str, &str); 3] = [("5x5", "a1 e5 c3"), ("6x6", "a1"), ("8x8", "a1")];
/// The reading of a program that takes a board, and takes it to be square.
const ONLY_SQUARE: usize = 1;
/// On a larger board, a search that is right may take billions of steps.
const MOST_SQUARES_SEARCHED: usize = 25;

/// What a program says when it has found no tour.
const GIVING_UP: [&str; 10] =
    ["no solution", "no tour", "no valid", "not exist", "not possible", "not found", "无解", "無解", "没有", "沒有"];

pub struct Tours;

fn input(size: &str, start: &str) -> Options {
    Options::from([("size", size), ("start", start)])
}

/// The program chooses its start.
fn square(side: u32) -> Options {
    Options::default().with("size", format!("{side}x{side}"))
}

fn area(input: &Options) -> usize {
    Knight::from_options(input).map_or(0, |knight| knight.board().area())
}

/// As the program knows it.
fn subscript(Square { x, y }: Square) -> String {
    format!("board[{y}][{x}]")
}

impl Assignment for Tours {
    fn outline(&self) -> Outline {
        let signature = "def solve(board, row, col):";
        Outline { name: Knight::NAME, signature, takes: Takes::Size, largest_size: 100 }
    }

    fn check(&self, setup: &Options) -> Result<(), InputError> {
        printed::check::<Knight>(setup)
    }

    fn ways(&self, entry: &Entry) -> Vec<Way> {
        if entry.takes != Takes::Board {
            return entry.ways(&[Channel::Returned, Channel::Printed], 0..1);
        }
        let mut ways = entry.ways(&[Channel::InPlace, Channel::Returned, Channel::Printed], 0..2);
        for way in ways.iter_mut().filter(|way| way.channel == Channel::InPlace) {
            way.is_documented = entry.kind == Kind::Solve;
        }
        ways
    }

    fn probes(&self, way: Way) -> Vec<Options> {
        match (way.takes, way.reading) {
            (Takes::Board, ONLY_SQUARE) => vec![input("5x5", "a1")],
            (Takes::Board, _) => vec![input("4x3", "a1"), input("3x4", "a1")],
            _ => vec![square(5), square(6)],
        }
    }

    fn tests(&self, way: Way, most: Option<u32>) -> Vec<Options> {
        let starts = match (way.takes, way.reading) {
            (Takes::Board, ONLY_SQUARE) => &SQUARE_STARTS[..],
            (Takes::Board, _) => &STARTS,
            _ => return sizes(5..=6, &[8], most.map(|most| most.max(5))).into_iter().map(square).collect(),
        };
        starts.iter().flat_map(|(size, starts)| starts.split(' ').map(|start| input(size, start))).collect()
    }

    /// No smaller board has a tour.
    fn smaller(&self, input: &Options, way: Way) -> Option<Vec<Options>> {
        (area(input) == area(&self.probes(way)[0])).then(Vec::new)
    }

    /// A program is given an empty board.
    fn nearest(&self, setup: &Options, way: Way) -> Options {
        let knight = Knight::from_options(&setup.only(&["size", "start"])).ok().filter(Knight::is_for_hand);
        let Some(knight) = knight else { return self.probes(way).remove(0) };
        let (width, height) = (knight.board().width, knight.board().height);
        match (way.takes, way.reading) {
            (Takes::Board, ONLY_SQUARE) if width != height => input("5x5", "a1"),
            (Takes::Board, _) => knight.placed().unwrap_or(knight).to_options(),
            _ => square(width.into()),
        }
    }

    fn guesses(&self, setup: &Options, output: &str) -> Vec<Options> {
        let (own, unknown) = (setup.only(Knight::OPTIONS), Options::default());
        let others = [&own, &unknown].map(|options| printed::other_task::<Knight>(options, output));
        [unknown.clone(), own.clone()].into_iter().chain(others.into_iter().flatten()).collect()
    }

    fn arguments(&self, input: &Options, way: Way) -> String {
        let Ok(knight) = Knight::from_options(input) else { return String::new() };
        let (width, height, Square { x, y }) =
            (knight.board().width, knight.board().height, knight.here().unwrap_or_default());
        if way.takes == Takes::Board { format!("board({height}, {width}), {y}, {x}") } else { width.to_string() }
    }

    /// Backtracking searches the whole of the smallest boards in a few thousand steps.
    fn budget(&self, input: &Options, _: Way) -> u32 {
        match area(input) {
            ..=12 => 50_000,
            13..=MOST_SQUARES_SEARCHED => 4_000_000,
            _ => 300_000,
        }
    }

    fn judge(&self, input: &Options, way: Way, outcome: &Outcome) -> Judged {
        let Ok(knight) = Knight::from_options(input) else { return Judged::default() };
        let mut judged = judge_tour(&knight, input, way, outcome.answer(way.channel));
        if way.channel == Channel::InPlace {
            // The writes tell which line went wrong, and show the search. A finished grid is right however it was written.
            let written = judge_writes(knight.clone(), outcome);
            if judged.fit != Fit::Right || written.fit == Fit::Right {
                judged = written;
            }
        }
        let said = format!("{} {}", outcome.text, outcome.printed).to_lowercase();
        let has_given_up = way.takes != Takes::Nothing && GIVING_UP.iter().any(|words| said.contains(words));
        if judged.fit == Fit::Unreadable && has_given_up {
            judged = judged.wrong(Phrase::new(found_none));
        }
        let has_no_tour =
            || matches!(finish(knight.placed().unwrap_or(knight).solve(Budget::STANDARD)), Verdict::Impossible(_));
        if judged.illegal_act.is_none()
            && judged.fit != Fit::Right
            && way.takes != Takes::Nothing
            && area(input) <= MOST_SQUARES_SEARCHED
            && has_no_tour()
        {
            return Judged { tally: Some(Phrase::new(there_is_none)), ..judged.right() };
        }
        judged
    }

    fn assumption(&self, way: Way) -> Option<Phrase> {
        (way.takes != Takes::Board || way.reading == ONLY_SQUARE).then(|| Phrase::new(only_square))
    }

    fn excuses(&self, input: &Options, _: Way, outcome: &Outcome) -> bool {
        outcome.was_stopped() && area(input) > MOST_SQUARES_SEARCHED
    }

    fn slowness(&self, input: &Options, _: bool) -> Option<Phrase> {
        (area(input) > MOST_SQUARES_SEARCHED).then(|| Phrase::new(search_is_slow))
    }
}

/// A program may count its rows from the top or the bottom, and give its columns first.
fn judge_tour(task: &Knight, input: &Options, way: Way, text: &str) -> Judged {
    let (anywhere, upright) = (input.clone().without("start"), text.lines().rev().collect::<Vec<_>>().join("\n"));
    let (options, text) = match way.channel {
        Channel::InPlace => (input, upright.as_str()),
        _ => (if way.takes == Takes::Board { &anywhere } else { input }, text),
    };
    let (judged, examined) = printed::judge::<Knight>(options, way, text, |Square { x, y }| [x, y]);
    let (Some(wanted @ Square { x, y }), Some(start)) =
        (task.here(), examined.and_then(|examined| examined.replay.start.here()))
    else {
        return judged;
    };
    let top = task.board().height - 1;
    let is_wanted = [(x, y), (y, x)].iter().any(|&(x, y)| start.x == x && (start.y == y || start.y + y == top));
    if is_wanted || judged.fit != Fit::Right {
        judged
    } else {
        judged.wrong(Phrase::new(|lang| begins_elsewhere(lang, subscript(wanted))))
    }
}

fn judge_writes(knight: Knight, outcome: &Outcome) -> Judged {
    let (mut board, mut judged) = (Numbering::new(knight, outcome), Judged::default());
    for (index, act) in outcome.acts.iter().enumerate() {
        let [row, col, number] = act.values;
        let (square, before) = (Square { x: col as u16, y: row as u16 }, board.knight.path().len());
        if let Err(why) = board.write(square, number.saturating_add(board.offset).max(0)) {
            return judged.illegal(index, why);
        }
        let after = board.knight.path().len();
        if after != before {
            judged.steps.push(Step { when: When::Act(index), made: (after > before).then_some([square.x, square.y]) });
        }
    }
    let area = board.knight.board().area();
    let jumps = judged.steps.iter().filter(|step| step.made.is_some()).count();
    let retreats = judged.steps.len() - jumps;
    judged.tally = Some(Phrase::new(|lang| work_done(lang, grouped(jumps), grouped(retreats))));
    let unfinished = Phrase::new(|lang| no_tour(lang, area, board.written));
    match board.written {
        written if written == area => judged.right(),
        _ if outcome.acts.is_empty() => Judged::unreadable(unfinished),
        _ => judged.wrong(unfinished),
    }
}

/// The knight stands on its start even while that square has no number.
struct Numbering {
    knight: Knight,
    written: usize,
    /// 1 for a program that counts from 0, and writes −1 for an empty square.
    offset: i32,
}

impl Numbering {
    fn new(knight: Knight, outcome: &Outcome) -> Self {
        let offset = outcome.acts.iter().any(|act| act.values[2] < 0).into();
        Numbering { knight, written: 0, offset }
    }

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
    only_square: "It was tried on square boards only.", "只在正方形棋盘上测试。", "只在正方形棋盤上測試。";
    found_none:
        "It found no tour, but this board has one. Does it clear a square when it backs out of it?",
        "程序没有找到巡游，但这个棋盘上是有的。退出一个格子时，有没有把它清空？",
        "程式沒有找到巡遊，但這個棋盤上是有的。退出一個格子時，有沒有把它清空？";
    there_is_none: "This board has no tour from there.", "在这个棋盘上，从那里出发不存在巡游。", "在這個棋盤上，從那裡出發不存在巡遊。";
    search_is_slow:
        "It was stopped. On a board this large, backtracking is too slow even when it is right. Try 5×5, or take the jump with the fewest onward jumps first.",
        "程序被停止了。在这么大的棋盘上，回溯即使正确也太慢。请试试 5×5，或者优先走后续走法最少的那一步。",
        "程式被停止了。在這麼大的棋盤上，回溯即使正確也太慢。請試試 5×5，或者優先走後續走法最少的那一步。";
}

//! A task in the reader's words, such as "Hanoi, 4 discs, solve in 15".

use crate::engine::work::pause;
use crate::engine::{Budget, Count, Options, Puzzle, TaskMode};
use crate::i18n::{Lang, grouped};
use crate::model::play::Playable;
use crate::pages::{mode_of, topic_of};
use crate::puzzles::{flags::Rope, hanoi::Hanoi, knight::Knight};
use crate::teaching::sets::TaskSet;
use std::collections::BTreeSet;

/// So many learners are drawn for, to see how many positions a task has.
const SAMPLE: usize = 50;
const ENOUGH_POSITIONS: usize = 35;

/// What takes time to find out about a task.
#[derive(Clone, Copy, Default)]
pub struct Survey {
    pub fewest: Option<Count>,
    /// How many the sample draws, if the task varies.
    pub positions: Option<usize>,
}

impl Survey {
    pub fn note(&self, lang: Lang) -> Option<String> {
        match self.positions? {
            1 => Some(one_position(lang).into()),
            count if count < ENOUGH_POSITIONS => Some(few_positions(lang, count, SAMPLE)),
            _ => None,
        }
    }
}

pub async fn survey(set: &TaskSet, index: usize) -> Survey {
    let task = set.task(index);
    let fewest = match (mode_of(&task), topic_of(&task).name) {
        (TaskMode::Follow | TaskMode::Program, _) => None,
        (_, Hanoi::NAME) => fewest_of::<Hanoi>(&task).await,
        (_, Rope::NAME) => fewest_of::<Rope>(&task).await,
        (_, Knight::NAME) if task.get("target").is_some() => fewest_of::<Knight>(&task).await,
        _ => None,
    };
    let mut drawn = BTreeSet::new();
    for learner in (0..SAMPLE).filter(|_| task.get("vary").is_some()) {
        drawn.insert(format!("{:?}", set.draw(index, &format!("learner{learner}"))));
        pause(learner as f32 / SAMPLE as f32).await;
    }
    Survey { fewest, positions: Some(drawn.len()).filter(|&count| count > 0) }
}

async fn fewest_of<P: Puzzle>(task: &Options) -> Option<Count> {
    P::from_options(task).ok()?.solve(Budget::STANDARD).await.remaining().moves()
}

pub fn describe(task: &Options, fewest: Option<Count>, lang: Lang) -> String {
    let mut parts = vec![(topic_of(task).short_title)(lang).to_owned()];
    if mode_of(task) != TaskMode::Program {
        parts.extend(setup(task, lang).into_iter().flatten());
    }
    parts.push(question(task, fewest, lang));
    parts.join(comma(lang))
}

fn setup(task: &Options, lang: Lang) -> Vec<Option<String>> {
    let value = |name| task.get(name);
    let count = |name, separator| value(name).map(|list: &str| list.split(separator).count());
    match topic_of(task).name {
        Hanoi::NAME => vec![
            length_of::<Hanoi>(task).map(|count| if count == 1 { one_disc(lang).into() } else { discs(lang, count) }),
            value("pegs").filter(|&count| count != "3").map(|count| pegs(lang, count)),
            (value("rule") == Some("cyclic")).then(|| cyclic(lang).into()),
            (value("rule") == Some("adjacent")).then(|| neighbours(lang).into()),
        ],
        Rope::NAME => vec![
            length_of::<Rope>(task).map(|count| flags(lang, count)),
            (value("rule") == Some("adjacent")).then(|| neighbours(lang).into()),
        ],
        Knight::NAME => vec![
            Some(value("size").unwrap_or("8x8").replace('x', "×")),
            count("blocked", ',').map(|count| if count == 1 { one_hole(lang).into() } else { holes(lang, count) }),
            value("start").map(|square| from(lang, square)),
            value("target").map(|square| to(lang, square)),
        ],
        _ => vec![
            value("blanks")
                .and_then(|blanks| blanks.rsplit(' ').next()?.split(',').next())
                .map(|row| down_to(lang, row)),
            value("mod").map(|modulus| remainders(lang, modulus)),
            value("n").map(|n| format!("F({n})")),
            (value("method") == Some("memo")).then(|| with_memo(lang).into()),
        ],
    }
}

fn length_of<P: Puzzle>(task: &Options) -> Option<usize> {
    Some(P::from_options(task).ok()?.position_text().len())
}

fn question(task: &Options, fewest: Option<Count>, lang: Lang) -> String {
    let solving = match fewest {
        Some(moves) => solve_in(lang, grouped(moves)),
        None if task.get("closed").is_some() => closed_tour(lang).into(),
        None if task.get("puzzle") == Some(Knight::NAME) && task.get("target").is_none() => tour(lang).into(),
        None => solve(lang).into(),
    };
    match (mode_of(task), topic_of(task).name) {
        (TaskMode::Program, _) => program(lang).into(),
        (TaskMode::Count, _) => count_calls(lang).into(),
        (TaskMode::Follow, Hanoi::NAME) => following::<Hanoi>(task, lang),
        (TaskMode::Follow, Rope::NAME) => following::<Rope>(task, lang),
        (TaskMode::Follow, _) => following::<Knight>(task, lang),
        (TaskMode::Output, _) => by_output(lang, solving),
        (_, "pascal") => match task.get("blanks").map_or(0, |blanks| blanks.split(' ').count()) {
            1 => fill_in_one(lang).into(),
            cells => fill_in(lang, cells),
        },
        (_, "fibonacci") => say_returns(lang).into(),
        _ => solving,
    }
}

fn following<P: Playable>(task: &Options, lang: Lang) -> String {
    follow(lang, task.choice("method").map_or("", |method| P::method_name(method, lang)))
}

crate::i18n::sentences! {
    comma: ", ", "，", "，";
    one_disc: "1 disc", "1 个圆盘", "1 個圓盤";
    discs(count): "{count} discs", "{count} 个圆盘", "{count} 個圓盤";
    pegs(count): "{count} pegs", "{count} 根柱子", "{count} 根柱子";
    cyclic: "one way round", "只能单向循环", "只能單向循環";
    neighbours: "neighbours only", "仅限相邻", "僅限相鄰";
    flags(count): "{count} flags", "{count} 面旗", "{count} 面旗";
    one_hole: "1 square blocked", "1 个障碍格", "1 個障礙格";
    holes(count): "{count} squares blocked", "{count} 个障碍格", "{count} 個障礙格";
    from(square): "from {square}", "从 {square} 出发", "從 {square} 出發";
    to(square): "to {square}", "到 {square}", "到 {square}";
    down_to(row): "down to row {row}", "到第 {row} 行", "到第 {row} 列";
    remainders(modulus): "remainders by {modulus}", "除以 {modulus} 的余数", "除以 {modulus} 的餘數";
    with_memo: "with a memo", "带备忘录", "帶備忘錄";
    solve: "solve it", "完成它", "完成它";
    solve_in(moves): "solve in {moves}", "用 {moves} 步完成", "用 {moves} 步完成";
    tour: "find a tour", "走遍所有格子", "走遍所有格子";
    closed_tour: "find a closed tour", "走出一条闭合巡游", "走出一條封閉巡遊";
    by_output(task): "{task} with a program’s output", "{task}（粘贴程序的输出）", "{task}（貼上程式的輸出）";
    follow(method): "follow “{method}”", "跟着“{method}”走", "跟著「{method}」走";
    program: "write a program", "编写程序", "撰寫程式";
    count_calls: "count the calls", "数调用次数", "數呼叫次數";
    say_returns: "say what each call returns", "说出每次调用的返回值", "說出每次呼叫的傳回值";
    fill_in_one: "fill in 1 cell", "填 1 个格子", "填 1 個格子";
    fill_in(cells): "fill in {cells} cells", "填 {cells} 个格子", "填 {cells} 個格子";
    one_position:
        "No other position is as hard, so every learner gets this one.",
        "没有难度相同的其他局面，所以每位学生拿到的都一样。",
        "沒有難度相同的其他局面，所以每位學生拿到的都一樣。";
    few_positions(count, learners):
        "Few positions are as hard: {learners} learners would share {count}.",
        "难度相同的局面不多：{learners} 位学生会分到 {count} 种。",
        "難度相同的局面不多：{learners} 位學生會分到 {count} 種。";
}

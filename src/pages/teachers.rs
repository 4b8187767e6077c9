//! What the page for teachers offers: lectures, ready-made sets and a made-up class.

use super::building::describe;
use super::marking::{Document, Lines};
use super::{FIBONACCI, FLAGS, HANOI, KNIGHT, PASCAL, Topic, Words, options_of, set_in, set_of};
use crate::engine::Options;
use crate::i18n::Lang;
use crate::teaching::sets::TaskSet;

pub struct Lecture {
    pub topic: Topic,
    pub name: Words,
    pub about: Words,
    options: &'static str,
}

impl Lecture {
    pub fn options(&self) -> Options {
        options_of(self.options).with("panel", "code")
    }

    /// The board alone.
    pub fn picture(&self) -> Options {
        options_of(self.options).without("conceal").with("controls", "none")
    }
}

pub const LECTURES: [Lecture; 6] = [
    Lecture { topic: HANOI, name: recursion, about: about_recursion, options: "discs=3&method=recursive&conceal=true" },
    Lecture {
        topic: HANOI,
        name: reducing,
        about: about_reducing,
        options: "start=CCCBB&goal=CACBC&method=tower-first",
    },
    Lecture { topic: FLAGS, name: invariants, about: about_invariants, options: "method=dijkstra&step=4" },
    Lecture {
        topic: KNIGHT,
        name: backtracking,
        about: about_backtracking,
        options: "size=5&start=a1&method=backtrack&step=20",
    },
    Lecture {
        topic: PASCAL,
        name: overlapping,
        about: about_overlapping,
        options: "row=6&col=3&rows=7&method=recursive",
    },
    Lecture { topic: FIBONACCI, name: memoisation, about: about_memoisation, options: "n=6&method=memo" },
];

pub struct ReadySet {
    topic: Topic,
    pub name: Words,
    tasks: &'static [&'static str],
}

impl ReadySet {
    fn tasks(&self) -> impl Iterator<Item = Options> {
        let task =
            |&task: &&str| Options::from([("puzzle", self.topic.name), ("vary", "fair")]).merged(&options_of(task));
        self.tasks.iter().map(task)
    }

    pub fn descriptions(&self, lang: Lang) -> impl Iterator<Item = String> {
        let set = set_in(&self.options(lang)).ok();
        set.into_iter().flat_map(move |set| (0..set.length()).map(move |index| describe(&set.task(index), None, lang)))
    }

    pub fn options(&self, lang: Lang) -> Options {
        set_of(Options::from([("title", (self.name)(lang))]), self.tasks())
    }
}

pub const READY_SETS: [ReadySet; 5] = [
    ReadySet {
        topic: HANOI,
        name: recursion,
        tasks: &["discs=3", "discs=4&mode=follow&method=recursive", "start=CCCBB&goal=CACBC"],
    },
    ReadySet {
        topic: FLAGS,
        name: invariants,
        tasks: &["flags=rwbrbwwbr", "flags=rwbrbwwbr&mode=follow&method=dijkstra", "flags=rbwrwb&rule=adjacent"],
    },
    ReadySet {
        topic: KNIGHT,
        name: backtracking,
        tasks: &["size=8&start=a1&target=h8", "size=5&start=a1&mode=follow&method=warnsdorff", "size=5&start=a1"],
    },
    ReadySet { topic: PASCAL, name: overlapping, tasks: &["row=6&col=3", "row=9&col=4", "row=8&col=3&mod=3"] },
    ReadySet {
        topic: FIBONACCI,
        name: memoisation,
        tasks: &["n=4&vary=false", "n=6&mode=count&vary=false", "n=6&method=memo&mode=count&vary=false"],
    },
];

pub fn sample_set(lang: Lang) -> Options {
    options_of("1.puzzle=hanoi&1.discs=3&2.puzzle=flags&2.flags=rwbwbr&3.puzzle=pascal&3.blanks=4,2 5,2 6,3&3.weight=2")
        .with("title", sample_title(lang))
}

/// For each task of the sample set: a right answer, and two that fall short.
const SAMPLE_WORK: [[&str; 3]; 3] = [
    ["moves=AC,AB,CB,AC,BA,BC,AC", "moves=AB,BC,AB,CB,AC,BA,BC,AC", "moves=AB,AC,BC,AB"],
    ["moves=1-5,2-3", "moves=1-2,1-3,2-5", "moves=1-2"],
    ["answers=6,10,20", "answers=6,10,15", "answers=6,12,24"],
];
/// For each learner: which of those they gave. The rest of the list has not handed in.
const SAMPLE_CLASS: [[usize; 3]; 10] =
    [[0, 0, 0], [1, 0, 0], [0, 1, 1], [1, 0, 1], [0, 0, 0], [2, 1, 2], [1, 0, 0], [0, 0, 1], [0, 0, 0], [1, 1, 0]];
const SAMPLE_LIST: usize = 12;

/// A class list and the class's hand-ins, which are marked as any others are.
pub fn sample_class(set: &TaskSet, lines: &dyn Lines, lang: Lang) -> Vec<Document> {
    let name = |number: usize| sample_learner(lang, format!("{number:02}"));
    let people = (1..=SAMPLE_LIST).map(|number| vec![name(number), format!("{:06}", 7100 + number)]);
    let rows = [vec![name_heading(lang).into(), number_heading(lang).into()]].into_iter().chain(people).collect();
    let hand_in = |(number, given): (usize, [usize; 3])| {
        let work = |task: usize| set.draw(task, "").merged(&options_of(SAMPLE_WORK[task][given[task]]));
        let text = lines.write(&set.hand_in(&name(number), &[0, 1, 2].map(work)));
        Document { name: format!("{}.txt", name(number)), text, ..Document::default() }
    };
    let list = Document { name: format!("{}.csv", sample_title(lang)), rows, ..Document::default() };
    [list].into_iter().chain((1..).zip(SAMPLE_CLASS).map(hand_in)).collect()
}

crate::i18n::sentences! {
    recursion: "Recursion", "递归", "遞迴";
    about_recursion: "Step into three calls, then trust the fourth.", "先逐层进入三次调用，再信任第四次。", "先逐層進入三次呼叫，再信任第四次。";
    reducing: "Reducing to a solved problem", "归约到已解决的问题", "化約為已解決的問題";
    about_reducing: "Any position becomes a tower, at a price.", "任何局面都能先变成一座塔，只是有代价。", "任何局面都能先變成一座塔，只是有代價。";
    invariants: "Loop invariants", "循环不变式", "迴圈不變式";
    about_invariants: "Four stretches, true after every round.", "四段区间，每一轮之后都成立。", "四段區間，每一輪之後都成立。";
    backtracking: "Backtracking", "回溯", "回溯";
    about_backtracking: "The first dead end, and the retreat.", "第一个死胡同，以及如何退回。", "第一個死胡同，以及如何退回。";
    overlapping: "Overlapping subproblems", "重叠子问题", "重疊子問題";
    about_overlapping: "The same cells are worked out again and again.", "同样的格子被一算再算。", "同樣的格子被一算再算。";
    memoisation: "Memoisation", "记忆化", "記憶化";
    about_memoisation: "Branches vanish as the table fills.", "表越填越满，分支随之消失。", "表越填越滿，分支隨之消失。";
    sample_title: "Sample class", "示例班级", "範例班級";
    sample_learner(number): "Learner {number}", "学生 {number}", "學生 {number}";
    name_heading: "Name", "姓名", "姓名";
    number_heading: "Student number", "学号", "學號";
}

//! What a set shows around its tasks: the form that asks for a name, the bar, a notice, and the hand-in.

use crate::i18n::Lang;
use crate::model::keeping::{earlier_work, remove, start_afresh};
use crate::model::play::words::{percent, score};
use crate::model::{Grade, SaveStatus};

/// A set as it stands. js/sets/open-set.js gathers this from the tasks' elements.
#[derive(Clone, Default, PartialEq)]
pub struct Frame {
    pub lang: Lang,
    pub title: String,
    /// Empty until one is known.
    pub learner: String,
    /// Why the name or the hand-in that was typed is refused.
    pub complaint: String,
    pub tasks: Vec<TaskState>,
    /// The task that is shown, from 0.
    pub at: usize,
    pub score: f64,
    pub record: SaveStatus,
    /// The device keeps the work.
    pub is_kept: bool,
    /// The learner typed their own name, and may change it.
    pub was_asked: bool,
    /// When the work was done that was found on the device. It is empty for work with no date.
    pub earlier: Option<String>,
    pub has_better: bool,
    pub is_notice_closed: bool,
    pub hand_in: Option<HandIn>,
    /// Goes up whenever the focus should move to the shown task's button.
    pub turn: u32,
}

#[derive(Clone, PartialEq)]
pub struct TaskState {
    pub title: String,
    pub grade: Grade,
}

#[derive(Clone, PartialEq)]
pub enum HandIn {
    /// Programs that have changed are run first: this one, of so many.
    Running([usize; 2]),
    Ready {
        line: String,
        caveat: String,
        is_removed: bool,
    },
}

/// A button's label, and its order as js/sets/open-set.js names it.
pub type Offer = (&'static str, &'static str);

impl Frame {
    /// The label of a task's button, and its class.
    pub fn step(&self, index: usize) -> (String, &'static str) {
        let Grade { score, is_finished, .. } = self.tasks[index].grade;
        match score.filter(|_| is_finished) {
            None => (task(self.lang, index + 1), "task-button"),
            Some(score) => (
                task_scored(self.lang, index + 1, percent(score)),
                if score == 1.0 { "task-button perfect" } else { "task-button tried" },
            ),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.tasks.iter().all(|task| task.grade.is_finished)
    }

    /// What the device holds is said once for all the tasks, unless a course site keeps the work.
    pub fn notice(&self) -> Option<(String, Vec<Offer>)> {
        let lang = self.lang;
        let text = match self.earlier.as_deref() {
            _ if self.is_notice_closed || self.record != SaveStatus::Tab => return None,
            Some("") => undated(lang).into(),
            Some(when) => earlier_work(lang, when),
            None => self.has_better.then(|| better(lang))?.into(),
        };
        let offers =
            self.earlier.as_ref().map(|_| (start_afresh(lang), "afresh")).into_iter().chain(self.better_offer());
        Some((text, offers.collect()))
    }

    pub fn better_offer(&self) -> Option<Offer> {
        self.has_better.then(|| (open_better(self.lang), "better"))
    }

    /// Each task with its result, and then the total.
    pub fn results(&self) -> Vec<(String, String)> {
        let lang = self.lang;
        let result = |(index, TaskState { title, grade }): (usize, &TaskState)| {
            let result = match grade.score.unwrap_or(0.0) {
                _ if grade.is_unrun => unrun(lang).into(),
                0.0 if !grade.is_finished => unfinished(lang).into(),
                score => percent(score),
            };
            (format!("{}. {title}", index + 1), result)
        };
        let total = if self.has_unrun() { "–".into() } else { percent(self.score) };
        self.tasks.iter().enumerate().map(result).chain([(score(lang).into(), total)]).collect()
    }

    pub fn has_unrun(&self) -> bool {
        self.tasks.iter().any(|task| task.grade.is_unrun)
    }

    pub fn about_hand_in(&self) -> &'static str {
        if self.record.is_with_host() { is_recorded(self.lang) } else { about_hand_in(self.lang) }
    }

    /// For someone who is leaving a shared computer.
    pub fn ways_out(&self) -> Vec<Offer> {
        let ways = [(remove(self.lang), "remove"), (other_name(self.lang), "leave")];
        let count = if self.is_kept && self.record == SaveStatus::Tab { 1 + usize::from(self.was_asked) } else { 0 };
        ways[..count].into()
    }
}

crate::i18n::sentences! {
    tasks: "Tasks", "题目", "題目";
    task(number): "Task {number}", "第 {number} 题", "第 {number} 題";
    task_scored(number, score): "Task {number}: {score}", "第 {number} 题：{score}", "第 {number} 題：{score}";
    count(tasks): "Tasks: {tasks}", "共 {tasks} 题", "共 {tasks} 題";
    name: "Your name or number", "你的姓名或学号", "你的姓名或學號";
    about_name:
        "Type it as your teacher asked, and the same way every time: your tasks depend on it.",
        "请按老师的要求填写，每次都写成一样：你的题目由它决定。",
        "請按老師的要求填寫，每次都寫成一樣：你的題目由它決定。";
    start: "Start", "开始", "開始";
    undated: "This is earlier work.", "这是之前的作答。", "這是先前的作答。";
    better: "This device has better work of yours.", "这台设备上有你更好的作答。", "這台裝置上有你更好的作答。";
    open_better: "Open my best work", "打开我最好的作答", "開啟我最好的作答";
    removed:
        "It is removed. Close this tab once you have sent your hand-in.",
        "已删除。作业发出后请关闭此标签页。",
        "已刪除。作業傳出後請關閉此分頁。";
    running(number, all): "Running program {number} of {all}…", "正在运行程序（{number}/{all}）…", "正在執行程式（{number}/{all}）…";
    unrun: "not run", "未运行", "未執行";
    about_unrun:
        "A program could not be run here. It is in your hand-in, and gets its score when your teacher marks it.",
        "有程序没能在这里运行。它已包含在作业里，老师批改时才会得分。",
        "有程式沒能在這裡執行。它已包含在作業裡，老師批改時才會得分。";
    open_file: "Open the file", "打开文件", "開啟檔案";
    go_on: "Go on from a saved hand-in", "从保存的作业继续", "從儲存的作業繼續";
    pasted: "The line of your hand-in", "作业的那一行文字", "作業的那一行文字";
    resume: "Go on", "继续", "繼續";
    hand_in: "Hand in", "提交", "繳交";
    about_hand_in:
        "Send your teacher this line or the file. Either also lets you go on later, on any device. If you hand in again, your best score on each task counts.",
        "把这一行文字或文件发给老师。以后也可以用它在任何设备上继续。再次提交时，每题取最高分。",
        "把這一行文字或檔案傳給老師。以後也可以用它在任何裝置上繼續。再次繳交時，每題取最高分。";
    is_recorded:
        "Your score has gone to the course site, so there is nothing to send.",
        "成绩已发送到课程平台，不必再交。",
        "成績已傳送到課程平台，不必再交。";
    unfinished: "not finished", "未完成", "未完成";
    other_name: "Change the name", "更换姓名", "更換姓名";
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_grades(grades: [(f64, bool, bool); 3]) -> Frame {
        let task = |(score, is_finished, is_unrun)| TaskState {
            title: "T".into(),
            grade: Grade { score: Some(score), is_finished, is_unrun },
        };
        Frame { tasks: grades.map(task).into(), score: 0.5, ..Frame::default() }
    }

    #[test]
    fn the_hand_in_claims_no_total_while_a_program_is_unrun() {
        let results = |frame: Frame| frame.results().into_iter().map(|(_, result)| result).collect::<Vec<_>>();
        assert_eq!(
            results(with_grades([(0.0, false, false), (0.5, false, false), (0.0, true, false)])),
            ["not finished", "50%", "0%", "50%"]
        );
        assert_eq!(
            results(with_grades([(1.0, true, false), (0.5, false, true), (0.999, true, false)])),
            ["100%", "not run", "99%", "–"]
        );
    }

    #[test]
    fn a_course_site_outranks_what_the_device_holds() {
        let mut frame = Frame { earlier: Some("Monday".into()), has_better: true, is_kept: true, ..Frame::default() };
        let (text, offers) = frame.notice().unwrap();
        assert_eq!((text.as_str(), offers.len(), frame.ways_out().len()), ("This is earlier work, from Monday.", 2, 1));
        frame.record = SaveStatus::Saved;
        assert!(frame.notice().is_none() && frame.ways_out().is_empty());
    }
}

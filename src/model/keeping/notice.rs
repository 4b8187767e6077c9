//! What the learner is told of the work on this device, and the buttons that go with it.

use super::versions::Version;
use super::{KeepAction, Stance};
use crate::i18n::Lang;
use crate::model::{Action, Control, Icon, Model, NextStep, Panel, Style, words};

/// A line above the puzzle.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub offers: Vec<Control>,
    pub close: Control,
}

fn offer(label: impl Into<String>, action: KeepAction) -> Control {
    Control::new(label, Action::Keep(action)).style(Style::Small)
}

pub fn save_button(lang: Lang) -> Control {
    offer(save_file(lang), KeepAction::SaveFile).icon(Icon::Save)
}

/// For the dialog that hands in.
pub fn removal(lang: Lang) -> Control {
    offer(remove(lang), KeepAction::Remove)
}

fn open_label(Version { when, score, work, .. }: &Version, lang: Lang) -> String {
    match work.given("moves") {
        _ if score.is_empty() => open_from(lang, when),
        Some(moves) => open_played(lang, when, score, moves.split(',').count()),
        None => open_scored(lang, when, score),
    }
}

impl Model {
    pub(in crate::model) fn notice(&self) -> Option<Notice> {
        let (keeping, content, lang) = (&self.keeping, self.content.as_ref()?, self.lang());
        let is_in_view = content.grade().is_some() || content.panel() == Some(Panel::Program);
        if !is_in_view
            || keeping.is_notice_closed
            || keeping.stance == Stance::Off
            || !self.context.env.record.is_local()
        {
            return None;
        }
        // A set says once, for all its tasks, that work is earlier and that there is better.
        let is_in_set = self.next_step == NextStep::Task;
        let earlier = keeping.earlier.as_ref().filter(|_| !is_in_set);
        let others = keeping.on_offer().into_iter().skip(usize::from(is_in_set && self.better_version().is_some()));
        let mut offers = Vec::from_iter(earlier.map(|_| offer(start_afresh(lang), KeepAction::StartAfresh)));
        offers.extend(others.map(|(index, version)| offer(open_label(version, lang), KeepAction::Open(index))));
        (!offers.is_empty()).then(|| Notice {
            text: earlier.map_or(other_work(lang).into(), |when| earlier_work(lang, when)),
            offers,
            close: Control::bare(Icon::Close, words::close(lang), Action::Keep(KeepAction::CloseNotice)),
        })
    }
}

crate::i18n::sentences! {
    earlier_work(when): "This is earlier work, from {when}.", "这是之前的作答（{when}）。", "這是先前的作答（{when}）。";
    other_work: "This device has other work on this task.", "这台设备上还有这道题的其他作答。", "這台裝置上還有這道題的其他作答。";
    start_afresh: "Start afresh", "从头开始", "從頭開始";
    open_from(when): "Open the work from {when}", "打开 {when} 的作答", "開啟 {when} 的作答";
    open_scored(when, score): "Open the work from {when} ({score})", "打开 {when} 的作答（{score}）", "開啟 {when} 的作答（{score}）";
    open_played(when, score, moves):
        "Open the work from {when} ({score}, at move {moves})",
        "打开 {when} 的作答（{score}，第 {moves} 步）",
        "開啟 {when} 的作答（{score}，第 {moves} 步）";
    save_file: "Save a file", "存为文件", "存成檔案";
    remove: "Remove my work from this device", "从这台设备上删除我的作答", "從這台裝置上刪除我的作答";
}

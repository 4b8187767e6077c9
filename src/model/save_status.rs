//! Whether an exercise is saved, and where. The learner can always see it.

use super::keeping::save_button;
use super::screen::Status;
use super::{Block, Tone};
use crate::engine::Choice;
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SaveStatus {
    /// In the tab's storage, with no course site.
    #[default]
    Tab,
    Device,
    /// In storage that the browser may empty when it closes.
    Fragile,
    /// The device's storage is full or forbidden.
    Nowhere,
    /// A course site is listening, and nothing has gone to it yet.
    Ready,
    Saving,
    /// The course site has said that it holds the work.
    Saved,
    /// To a course site that listens, but gives no receipts.
    Sent,
    /// The course site had room for the score, and the rest is on the device.
    RestOnDevice,
    /// It had room for the score, and the rest is kept nowhere.
    ScoreOnly,
    Refused,
    /// The course site shows an attempt that is closed.
    ReviewMode,
    /// A package that expects a course site has found none.
    NoHost,
}

impl Choice for SaveStatus {
    const NAMED: &'static [(&'static str, Self)] = &[
        ("tab", SaveStatus::Tab),
        ("device", SaveStatus::Device),
        ("fragile", SaveStatus::Fragile),
        ("nowhere", SaveStatus::Nowhere),
        ("ready", SaveStatus::Ready),
        ("saving", SaveStatus::Saving),
        ("saved", SaveStatus::Saved),
        ("sent", SaveStatus::Sent),
        ("partly", SaveStatus::RestOnDevice),
        ("score", SaveStatus::ScoreOnly),
        ("refused", SaveStatus::Refused),
        ("review", SaveStatus::ReviewMode),
        ("alone", SaveStatus::NoHost),
    ];
}

impl SaveStatus {
    /// A few words, which always stand beside the buttons.
    pub fn label(self, lang: Lang) -> Status {
        let label = match self {
            SaveStatus::Tab => Status::new(in_tab(lang), Tone::Plain),
            SaveStatus::Device => Status::new(on_device(lang), Tone::Plain),
            SaveStatus::Fragile => Status::new(fragile(lang), Tone::Bad),
            SaveStatus::Nowhere => Status::new(nowhere(lang), Tone::Bad),
            SaveStatus::Ready => Status::new(ready(lang), Tone::Plain),
            SaveStatus::Saving => Status::new(saving(lang), Tone::Plain),
            SaveStatus::Saved => Status::new(saved(lang), Tone::Good),
            SaveStatus::Sent => Status::new(sent(lang), Tone::Good),
            SaveStatus::RestOnDevice => Status::new(rest_on_device(lang), Tone::Plain),
            SaveStatus::ScoreOnly => Status::new(score_only(lang), Tone::Bad),
            SaveStatus::Refused => Status::new(refused(lang), Tone::Bad),
            SaveStatus::ReviewMode => Status::new(review_mode(lang), Tone::Bad),
            SaveStatus::NoHost => Status::new(no_host(lang), Tone::Bad),
        };
        Status { offers: Vec::from_iter(self.is_unsafe().then(|| Block::Button(save_button(lang)))), ..label }
    }

    /// No course site is known to keep the work, so the device does.
    pub fn is_local(self) -> bool {
        matches!(self, SaveStatus::Tab | SaveStatus::Device | SaveStatus::Fragile | SaveStatus::Nowhere)
    }

    /// Closing the browser may lose the work.
    pub fn is_unsafe(self) -> bool {
        matches!(
            self,
            SaveStatus::Fragile
                | SaveStatus::Nowhere
                | SaveStatus::ScoreOnly
                | SaveStatus::Refused
                | SaveStatus::NoHost
        )
    }

    /// What is said in place of "Your score is…", where that would be taken for a grade that the course site lacks.
    pub fn unrecorded(self, lang: Lang, score: &str) -> Option<String> {
        match self {
            SaveStatus::Refused => Some(score_refused(lang, score)),
            SaveStatus::ReviewMode => Some(score_in_review(lang, score)),
            SaveStatus::NoHost => Some(score_without_host(lang, score)),
            _ => None,
        }
    }

    pub fn is_with_host(self) -> bool {
        matches!(self, SaveStatus::Saved | SaveStatus::Sent | SaveStatus::RestOnDevice | SaveStatus::ScoreOnly)
    }
}

crate::i18n::sentences! {
    in_tab: "Kept in this tab only", "只保存在此标签页", "只儲存在此分頁";
    on_device: "Kept on this device", "保存在这台设备上", "儲存在這台裝置上";
    fragile: "May be lost when the browser closes", "关闭浏览器后可能丢失", "關閉瀏覽器後可能遺失";
    nowhere: "Not kept: storage is full or blocked", "未保存：存储已满或被禁用", "未儲存：儲存空間已滿或遭停用";
    ready: "Moves go to the course site", "作答会发送到课程平台", "作答會傳送到課程平台";
    saving: "Saving…", "正在保存…", "正在儲存…";
    saved: "Saved on the course site", "已保存到课程平台", "已儲存到課程平台";
    sent: "Sent to the course site", "已发送到课程平台", "已傳送到課程平台";
    rest_on_device: "Score sent; some work on this device only", "成绩已发送，部分作答只在这台设备上", "成績已傳送，部分作答只在這台裝置上";
    score_only: "Score sent; some work not kept", "成绩已发送，部分作答未保留", "成績已傳送，部分作答未保留";
    refused: "Not saved: the course site refused", "未保存：课程平台拒绝了", "未儲存：課程平台拒絕了";
    review_mode: "Not saved: review mode", "未保存：回顾模式", "未儲存：檢閱模式";
    no_host: "Not saved: no course site", "未保存：没有课程平台", "未儲存：沒有課程平台";
    score_refused(score):
        "This is worth {score}, but the course site has not saved it. Stay while it is tried again, or hand in a file.",
        "这次可得 {score}，但课程平台没有保存。请留在本页等待重试，或提交文件。",
        "這次可得 {score}，但課程平台沒有儲存。請留在本頁等待重試，或繳交檔案。";
    score_in_review(score):
        "This is worth {score}, but it is not recorded in review mode. Start a new attempt on the course site.",
        "这次可得 {score}，但回顾模式下不会记录。请在课程平台上开始新的作答。",
        "這次可得 {score}，但檢閱模式下不會記錄。請在課程平台上開始新的作答。";
    score_without_host(score):
        "This is worth {score}, but it is not recorded. You can hand in a file.",
        "这次可得 {score}，但不会记录。你可以提交文件。",
        "這次可得 {score}，但不會記錄。你可以繳交檔案。";
}

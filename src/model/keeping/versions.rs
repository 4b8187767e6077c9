//! What the device holds of one task: the newest work, and any that it displaced. The format is in docs/formats.md.

use crate::engine::Options;

const FORMAT: &str = "1";
const MOST_VERSIONS: usize = 8;
/// A saved state has one of these once the learner has done anything.
const SIGNS_OF_WORK: &[&str] = &["moves", "answers", "source", "reviewed", "best", "bestCount", "made", "passed"];

#[derive(Clone, PartialEq)]
pub struct Version {
    /// In milliseconds. It rises with every change, which is how a tab knows that another has moved on.
    pub time: u64,
    /// The date and time as the learner reads them.
    pub when: String,
    /// As a percentage, or empty for a draft.
    pub score: String,
    /// It has been handed in as it is.
    pub is_sent: bool,
    /// A saved state.
    pub work: Options,
}

impl Version {
    pub fn points(&self) -> u32 {
        points(&self.score)
    }
}

/// The number in a percentage, by which versions are ranked.
pub fn points(score: &str) -> u32 {
    score.trim_end_matches('%').parse().unwrap_or(0)
}

pub fn has_work(saved: &Options) -> bool {
    SIGNS_OF_WORK.iter().any(|name| saved.given(name).is_some())
}

/// Newest first.
pub fn read(stored: &Options) -> Vec<Version> {
    let version = |number: usize| {
        let fields = stored.within(&number.to_string());
        Some(Version {
            time: fields.get("time")?.parse().ok()?,
            when: fields.get("when")?.into(),
            score: fields.get("score")?.into(),
            is_sent: fields.get("sent").is_some(),
            work: fields.within("work"),
        })
    };
    (1..=MOST_VERSIONS).filter_map(version).collect()
}

/// `newest` before `others`. It is empty where there is nothing to keep.
pub fn write(newest: &Version, others: &[Version]) -> Options {
    let mut all = vec![newest];
    all.extend(others.iter().filter(|other| has_work(&other.work) && other.work != newest.work));
    if all.len() > MOST_VERSIONS {
        let least_precious = (1..all.len()).rev().min_by_key(|&index| (!all[index].is_sent, all[index].points()));
        all.remove(least_precious.unwrap_or(MOST_VERSIONS));
    }
    if all.len() == 1 && !has_work(&newest.work) {
        return Options::default();
    }
    // Only what has been handed in may make room for other work.
    let is_spare = all.iter().all(|version| version.is_sent || !has_work(&version.work));
    let mut stored = Options::from([("v", FORMAT)]).with_choice("spare", is_spare);
    for (index, Version { time, when, score, is_sent, work }) in all.into_iter().enumerate() {
        let fields = Options::from([("when", when.as_str()), ("score", score)]).with("time", time);
        let fields = fields.with_choice("sent", *is_sent).merged(&work.nested("work"));
        stored = stored.merged(&fields.nested(&(index + 1).to_string()));
    }
    stored
}

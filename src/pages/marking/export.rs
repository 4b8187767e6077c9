//! The marks as a file: the teacher's own gradebook with a column filled in, or else a plain CSV.

use super::roster::{Layout, Person, Target, decimal, is_blank};
use super::{Class, Lacking, Learner, Roster, Standing, words};
use crate::engine::text::folded_name;
use crate::i18n::{Lang, Phrase};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

const MOST_POINTS: f64 = 10_000.0;

/// Rounded down to two decimals, so that only a full score shows as one.
fn part_of(whole: f64, share: f64) -> f64 {
    (share * whole * 100.0 + 1e-6).floor() / 100.0
}

/// A spreadsheet would run a cell that begins like a formula.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.into() }
}

/// How the marks go into a gradebook.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Export {
    /// The place among the roster's targets, or else a new column.
    pub target: Option<usize>,
    /// As typed.
    pub points: String,
    /// For those who have not handed in, and have no mark yet.
    pub gives_zeros: bool,
}

impl Export {
    /// Into the column that has the set's title, if there is one.
    pub fn suggested(roster: &Roster, title: &str) -> Self {
        let is_named = |target: &Target| {
            let bare = target.heading.rsplit_once(" (").map_or("", |(name, _)| name);
            let names = [title.to_owned(), new_heading(roster, title)].map(|name| folded_name(&name));
            [&target.heading, bare].iter().any(|heading| names.contains(&folded_name(heading)))
        };
        let target = if roster.takes_new_column() { roster.targets.iter().position(is_named) } else { Some(0) };
        Export { target, points: "100".into(), gives_zeros: false }.into_target(roster, target)
    }

    /// At that column's own points, where it says them.
    pub fn into_target(self, roster: &Roster, target: Option<usize>) -> Self {
        let maximum = target.and_then(|target| roster.targets.get(target)?.maximum).filter(|&maximum| maximum > 0.0);
        Export { target, points: maximum.map_or(self.points, |maximum| maximum.to_string()), ..self }
    }

    pub fn checked_points(&self, roster: &Roster) -> Result<f64, Phrase> {
        let maximum = self.target.and_then(|target| roster.targets.get(target)?.maximum);
        // Canvas allows extra credit, and Moodle refuses the whole file.
        let most = maximum.filter(|_| roster.layout == Layout::MoodleWorksheet).unwrap_or(MOST_POINTS);
        let points = decimal(&self.points).filter(|&points| points > 0.0 && points <= most);
        points.ok_or_else(|| Phrase::new(|lang| words::bad_points(lang, most)))
    }
}

impl Roster {
    pub fn takes_new_column(&self) -> bool {
        self.layout != Layout::MoodleWorksheet
    }

    /// Its own name, as a CSV.
    pub fn file_name(&self) -> String {
        let name = self.file.split('/').rfind(|part| part.contains('.')).unwrap_or(&self.file);
        format!("{}-marked.csv", name.rsplit_once('.').map_or(name, |(stem, _)| stem))
    }

    fn has_decimal_commas(&self) -> bool {
        let has = |sign| self.table.rows.iter().flatten().any(|cell| cell.contains(sign) && decimal(cell).is_some());
        !has('.') && (has(',') || self.table.delimiter == b';')
    }
}

fn new_heading(roster: &Roster, title: &str) -> String {
    match roster.layout {
        // Canvas takes a number in parentheses for the id of an assignment.
        Layout::Canvas { .. } => inert(&title.replace('(', "[").replace(')', "]")),
        Layout::Brightspace => inert(&format!("{title} Points Grade")),
        _ => inert(title),
    }
}

impl Class {
    pub fn title(&self) -> &str {
        self.pile.set.title().map_or("Algoplay", str::trim)
    }

    /// Every other cell stays as it was, and so does the mark of anyone who has none here.
    pub fn gradebook(&self, roster: &Roster, export: &Export) -> Result<String, Phrase> {
        let points = export.checked_points(roster)?;
        let sign = if roster.has_decimal_commas() { "," } else { "." };
        let figure = |share| part_of(points, share).to_string().replace('.', sign);
        let mut table = roster.table.clone();
        let width = table.rows[roster.heading_row..].iter().map(Vec::len).max().unwrap_or(0);
        let rows = &mut table.rows;
        rows[roster.heading_row..].iter_mut().for_each(|row| row.resize(width, String::new()));
        let existing = export.target.and_then(|target| roster.targets.get(target));
        let column = existing.map_or(width - usize::from(roster.layout == Layout::Brightspace), |target| target.column);
        if existing.is_none() {
            rows[roster.heading_row..].iter_mut().for_each(|row| row.insert(column, String::new()));
            rows[roster.heading_row][column] = new_heading(roster, self.title());
            if let Layout::Canvas { points_row } = roster.layout {
                rows[points_row][column] = figure(1.0);
            }
        }
        for (learner, person) in self.learners.iter().zip(&roster.people) {
            let cell = &mut rows[person.row][column];
            let is_zero = export.gives_zeros && learner.standing() == Standing::NotHandedIn && is_blank(cell);
            if let Some(share) = self.total(&learner.scores).or(is_zero.then_some(0.0)) {
                *cell = figure(share);
            }
        }
        Ok(table.write())
    }

    /// What the export would do to a column that is there.
    pub fn caution(&self, roster: &Roster, export: &Export, lang: Lang) -> Option<String> {
        let target = roster.targets.get(export.target?)?;
        let is_replaced = |(learner, person): &(&Learner, &Person)| {
            learner.standing() == Standing::Marked && !is_blank(roster.table.cell(person.row, target.column))
        };
        let replaced = self.learners.iter().zip(&roster.people).filter(is_replaced).count();
        let other_maximum =
            target.maximum.filter(|&maximum| export.checked_points(roster).is_ok_and(|points| points != maximum));
        let replacing = (replaced > 0).then(|| words::replaces(lang, replaced));
        let sentences =
            [replacing, other_maximum.map(|maximum| words::out_of(lang, maximum))].map(Option::unwrap_or_default);
        Some(lang.paragraph(&[&sentences[0], &sentences[1]])).filter(|said| !said.is_empty())
    }

    pub fn headings(&self, lang: Lang) -> Vec<String> {
        let tasks = (0..self.pile.set.length()).map(|task| self.pile.task_title(task, lang));
        [words::learner(lang).into(), words::total(lang).into()].into_iter().chain(tasks).collect()
    }

    /// One row a learner, with scores from 0 to 100. Text is in quotes and figures are not, even where a name is a number.
    pub fn csv(&self, lang: Lang) -> String {
        let text = |text: &str| format!("\"{}\"", inert(text).replace('"', "\"\""));
        let figure = |share: Option<f64>| share.map(|share| part_of(100.0, share).to_string()).unwrap_or_default();
        let mut rows =
            vec![self.headings(lang).iter().map(String::as_str).chain([words::flagged(lang)]).map(text).collect()];
        let mut names = HashSet::new();
        let shared: HashSet<&String> =
            self.learners.iter().map(|learner| &learner.name).filter(|&name| !names.insert(name)).collect();
        for learner in &self.learners {
            let name = if shared.contains(&learner.name) { self.label(learner, lang) } else { learner.name.clone() };
            let mut row = vec![text(&name), figure(self.total(&learner.scores))];
            row.extend(
                (0..self.pile.set.length())
                    .map(|task| figure(learner.scores.get(task).and_then(|score| score.as_ref()?.share))),
            );
            row.push(text(&self.remarks(learner, lang)));
            rows.push(row);
        }
        rows.iter().fold("\u{feff}".into(), |csv: String, row: &Vec<String>| csv + &row.join(",") + "\r\n")
    }

    fn remarks(&self, learner: &Learner, lang: Lang) -> String {
        let flag = |&entry: &usize| {
            let caveat = self.caveat(entry, lang).map(|caveat| lang.paragraph(&[&caveat, words::counts_anyway(lang)]));
            Some(format!("#{}: {}", entry + 1, self.objection(entry, lang).or(caveat)?))
        };
        let mut remarks: Vec<String> = learner.entries.iter().filter_map(flag).collect();
        let lacking: Vec<usize> =
            (1..).zip(&learner.scores).filter(|(_, score)| score.is_none()).map(|(task, _)| task).collect();
        if !lacking.is_empty() {
            let (is_zero, tasks) = (self.lacking() == Some(Lacking::Zero), lang.list(lacking));
            remarks.push(if is_zero { words::lacks_as_zero(lang, tasks) } else { words::lacks(lang, tasks) });
        }
        if remarks.is_empty() { words::standing(learner.standing(), lang).into() } else { remarks.join(" ") }
    }
}

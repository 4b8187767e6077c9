//! A class list, or a course site's gradebook, and the people in it.

use super::sender::{Site, SiteId};
use super::table::{Columns, Table};
use crate::engine::text::tidy;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Roster {
    pub file: String,
    pub table: Table,
    pub layout: Layout,
    pub heading_row: usize,
    pub people: Vec<Person>,
    /// The columns that may take the marks.
    pub targets: Vec<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    Canvas { points_row: usize },
    MoodleWorksheet,
    Brightspace,
    Plain,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Person {
    pub row: usize,
    pub name: String,
    /// Numbers, user names and addresses.
    pub keys: Vec<String>,
    /// Learners do not know it, so only the site's own downloads are matched by it.
    pub site_id: Option<SiteId>,
}

impl Person {
    /// Tells apart two of one name.
    pub fn label(&self) -> String {
        let key = self.keys.first().or(self.site_id.as_ref().map(|id| &id.number));
        key.filter(|&key| *key != self.name).map_or(self.name.clone(), |key| format!("{} ({key})", self.name))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Target {
    pub column: usize,
    pub heading: String,
    pub maximum: Option<f64>,
}

/// Moodle writes a dash for no mark.
pub fn is_blank(cell: &str) -> bool {
    ["", "-"].contains(&cell.trim())
}

/// With a point or a comma.
pub fn decimal(written: &str) -> Option<f64> {
    let written = tidy(written).trim().replace(',', ".");
    written.parse().ok().filter(|_| written.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'))
}

impl Roster {
    /// `None` if it lists nobody.
    pub fn read(file: &str, table: &Table) -> Option<Self> {
        let listing = canvas(table).or_else(|| moodle_worksheet(table)).or_else(|| plain(table))?;
        let Listing { layout, columns, rows, targets } = listing;
        let person = |(row, site_id): (usize, Option<SiteId>)| {
            let keys = columns.keys_in(table, row);
            let names = [columns.name_in(table, row), keys.first().cloned().unwrap_or_default()];
            let name = names.into_iter().find(|name| !name.is_empty());
            Some(Person { row, name: name.or(site_id.as_ref().map(|_| table.cell(row, 0).into()))?, keys, site_id })
        };
        let people: Vec<Person> = rows.into_iter().filter_map(person).collect();
        let heading_row = columns.heading_row;
        (!people.is_empty()).then(|| Roster {
            file: file.into(),
            table: table.clone(),
            layout,
            heading_row,
            people,
            targets,
        })
    }
}

struct Listing {
    layout: Layout,
    columns: Columns,
    rows: Vec<(usize, Option<SiteId>)>,
    targets: Vec<Target>,
}

fn canvas(table: &Table) -> Option<Listing> {
    let heading_row = table.columns()?.heading_row;
    let headings = &table.rows[heading_row];
    let column = |wanted| headings.iter().position(|heading| heading.trim().eq_ignore_ascii_case(wanted));
    let id = column("Section").and(column("Student").or(column("LastName"))).and(column("ID"))?;
    let mut columns = table.columns_headed(heading_row, headings.len());
    // It tells the export from a teacher's own list, whose "ID" is one that learners know.
    let mut above_people = table.rows_below(heading_row).take_while(|&row| table.cell(row, id).is_empty());
    let points_row = above_people.find(|&row| !columns.name_in(table, row).is_empty())?;
    columns.keys.retain(|&key| key != id && table.cell(points_row, key).is_empty());
    let is_test_student = |row| ["Student, Test", "Test Student"].contains(&columns.name_in(table, row).as_str());
    let rows = table.rows_below(points_row).filter(|&row| !table.cell(row, id).is_empty() && !is_test_student(row));
    let rows = rows.map(|row| (row, Some(SiteId { site: Site::Canvas, number: table.cell(row, id).into() }))).collect();
    // The totals have "(read only)" for their points.
    let target = |column: usize| {
        let maximum = decimal(table.cell(points_row, column))?;
        Some(Target { column, heading: headings[column].trim().into(), maximum: Some(maximum) })
    };
    let targets = (0..headings.len()).filter_map(target).collect();
    Some(Listing { layout: Layout::Canvas { points_row }, columns, rows, targets })
}

/// Its headings are in the teacher's language, so it is known by its cells: "Participant 123", and one maximum for all.
fn moodle_worksheet(table: &Table) -> Option<Listing> {
    let participant = |row| {
        let cell = table.cell(row, 0);
        let word = cell.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let is_one = word.len() < cell.len() && word.ends_with(|letter: char| letter == ' ' || !letter.is_ascii());
        is_one.then(|| (row, Some(SiteId { site: Site::Moodle, number: cell[word.len()..].into() })))
    };
    let rows: Vec<_> = table.rows_below(0).map(participant).collect::<Option<_>>()?;
    let first = rows.first()?.0;
    let is_maximum = |&column: &usize| {
        let cell = table.cell(first, column);
        cell.contains(['.', ','])
            && decimal(cell).is_some()
            && rows.iter().all(|&(row, _)| table.cell(row, column) == cell)
    };
    let maximum = (2..table.rows[0].len()).rfind(is_maximum)?;
    let mut columns = table.columns_headed(0, maximum - 1);
    columns.keys.retain(|&key| key != 0);
    // With blind marking there are no names, and the status and the grade come next.
    if columns.name.is_empty() && maximum > 3 {
        columns.name = vec![1];
    }
    let heading = table.cell(0, maximum - 1).into();
    let grade = Target { column: maximum - 1, heading, maximum: decimal(table.cell(first, maximum)) };
    Some(Listing { layout: Layout::MoodleWorksheet, columns, rows, targets: vec![grade] })
}

fn plain(table: &Table) -> Option<Listing> {
    let columns = table.columns()?;
    let headings = &table.rows[columns.heading_row];
    let is_brightspace = headings.last().is_some_and(|last| last.trim().eq_ignore_ascii_case("End-of-Line Indicator"));
    let rows: Vec<_> = table.rows_below(columns.heading_row).map(|row| (row, None)).collect();
    let holds_marks = |&column: &usize| {
        let is_mark = |cell: &str| is_blank(cell) || decimal(cell).is_some();
        !columns.keys.contains(&column) && rows.iter().all(|&(row, _)| is_mark(table.cell(row, column)))
    };
    let target = |column: usize| Target { column, heading: headings[column].trim().into(), maximum: None };
    let targets =
        (0..headings.len()).filter(holds_marks).map(target).filter(|target| !target.heading.is_empty()).collect();
    Some(Listing { layout: if is_brightspace { Layout::Brightspace } else { Layout::Plain }, columns, rows, targets })
}

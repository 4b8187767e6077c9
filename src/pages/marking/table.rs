//! A CSV or a sheet, and which of its columns say who someone is.

use crate::engine::text::{abridged, folded_name, tidy};
use serde::{Deserialize, Serialize};

const BYTE_ORDER_MARK: char = '\u{feff}';
/// A list may have a title or two above its headings.
const ROWS_ABOVE_HEADINGS: usize = 10;

#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    pub delimiter: u8,
    has_byte_order_mark: bool,
    has_carriage_returns: bool,
}

impl Table {
    /// Without the byte-order mark, Excel reads Chinese names in the computer's own encoding.
    pub fn new(rows: Vec<Vec<String>>) -> Self {
        Table { rows, delimiter: b',', has_byte_order_mark: true, has_carriage_returns: true }
    }

    /// By the delimiter that splits its first rows most.
    pub fn read(written: &str) -> Self {
        let text = written.trim_start_matches(BYTE_ORDER_MARK);
        let rows = |delimiter| {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
            reader.into_records().flatten().map(|row| row.iter().map(String::from).collect::<Vec<_>>())
        };
        let headings =
            |&delimiter: &u8| rows(delimiter).take(ROWS_ABOVE_HEADINGS).map(|row| row.len()).find(|&cells| cells > 1);
        let delimiter = [b'\t', b';', b','].into_iter().max_by_key(headings).unwrap_or(b',');
        Table {
            rows: rows(delimiter).collect(),
            delimiter,
            has_byte_order_mark: written.starts_with(BYTE_ORDER_MARK),
            has_carriage_returns: text.contains("\r\n"),
        }
    }

    pub fn write(&self) -> String {
        let ending = if self.has_carriage_returns { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder.delimiter(self.delimiter).terminator(ending).flexible(true).from_writer(Vec::new());
        for row in &self.rows {
            // Writing to memory cannot fail.
            let _ = writer.write_record(row);
        }
        let text = String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default();
        if self.has_byte_order_mark { format!("{BYTE_ORDER_MARK}{text}") } else { text }
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows.get(row).and_then(|cells| cells.get(column)).map_or("", |cell| cell.trim())
    }

    /// The rows after `row` that have anything in them.
    pub fn rows_below(&self, row: usize) -> impl Iterator<Item = usize> + Clone {
        (row + 1..self.rows.len()).filter(|&row| self.rows[row].iter().any(|cell| !cell.trim().is_empty()))
    }

    /// `None` where no heading is known.
    pub fn columns(&self) -> Option<Columns> {
        let is_title = |row: usize| self.rows[row].iter().filter(|cell| !cell.trim().is_empty()).count() < 2;
        let candidates = (0..self.rows.len().min(ROWS_ABOVE_HEADINGS)).map(|row| self.columns_headed(row, usize::MAX));
        let known = candidates.filter(|columns| columns.is_headed);
        known.min_by_key(|columns| is_title(columns.heading_row))
    }

    /// Among the first `width`.
    pub fn columns_headed(&self, heading_row: usize, width: usize) -> Columns {
        let headings = self.rows.get(heading_row).into_iter().flatten().take(width);
        let kinds: Vec<Option<Kind>> = headings.map(|heading| kind_of(heading)).collect();
        let first = |wanted| kinds.iter().position(|&kind| kind == Some(wanted));
        let name = match (first(Kind::FirstName), first(Kind::LastName), first(Kind::Name)) {
            (Some(given), Some(family), _) => vec![given, family],
            (given, family, whole) => whole.or(given).or(family).into_iter().collect(),
        };
        let cells = |column| self.rows_below(heading_row).map(move |row| self.cell(row, column));
        let is_address = |cell: &str| cell.contains('@') && !cell.contains(' ');
        // A form numbers its rows under the heading "ID".
        let counts_rows = |column| cells(column).zip(1..).all(|(cell, number): (_, usize)| cell == number.to_string());
        let is_key = |&column: &usize| match kinds[column] {
            Some(kind) => kind == Kind::Key && !counts_rows(column),
            None => cells(column).find(|cell| !cell.is_empty()).is_some_and(is_address),
        };
        let keys = (0..kinds.len()).filter(is_key).collect();
        Columns { heading_row, name, keys, is_headed: kinds.iter().any(Option::is_some) }
    }
}

pub struct Columns {
    pub heading_row: usize,
    /// The whole name, or the given name and the family name.
    pub name: Vec<usize>,
    /// Numbers, user names and addresses.
    pub keys: Vec<usize>,
    is_headed: bool,
}

impl Columns {
    pub fn name_in(&self, table: &Table, row: usize) -> String {
        let parts: Vec<&str> = self.name.iter().map(|&column| table.cell(row, column)).collect();
        let is_chinese = |part: &str| part.chars().all(|letter| ('\u{3400}'..='\u{9fff}').contains(&letter));
        match parts[..] {
            [given, family] if is_chinese(given) && is_chinese(family) => format!("{family}{given}"),
            _ => parts.join(" ").trim().into(),
        }
    }

    pub fn keys_in(&self, table: &Table, row: usize) -> Vec<String> {
        // Brightspace writes # before an id, and a spreadsheet ' before digits that are text.
        let keys = self.keys.iter().map(|&column| table.cell(row, column).trim_start_matches(['#', '\'']));
        keys.filter(|key| !key.is_empty()).map(String::from).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Name,
    FirstName,
    LastName,
    Key,
}

fn kind_of(heading: &str) -> Option<Kind> {
    let heading = abridged(heading, 100);
    let (whole, lower) = (folded_name(&heading), tidy(&heading).to_lowercase());
    let is = |names: &[&str]| names.contains(&whole.as_str());
    let holds = |parts: &[&str]| parts.iter().any(|part| whole.contains(part));
    let has_word =
        |words: &[&str]| lower.split(|letter: char| !letter.is_alphanumeric()).any(|word| words.contains(&word));
    if holds(&["firstname", "givenname"]) || is(&["名", "名字"]) {
        Some(Kind::FirstName)
    } else if holds(&["lastname", "surname", "familyname"]) || is(&["姓", "姓氏"]) {
        Some(Kind::LastName)
    } else if has_word(&["id", "number", "email", "mail", "login"])
        || holds(&["username", "studentid", "studentno", "orgdefinedid", "学号", "學號", "邮", "郵"])
        || holds(&["用户名", "使用者名稱", "账号", "帳號"])
    {
        Some(Kind::Key)
    } else if has_word(&["name"]) || holds(&["姓名", "全名"]) || is(&["student", "learner", "学生", "學生"]) {
        Some(Kind::Name)
    } else {
        None
    }
}

//! Finds the numbers that are a program's answer, among its prompts, headings and labels.

use crate::engine::text;
use crate::engine::transcript::lines;

/// Rows of a thousand numbers, and no more.
const MOST_NUMBERS: usize = 600_000;
/// The words that come before a measurement, and those that come after one.
const MEASURES: &str = "time took elapsed calls 耗时 耗時 用时 用時 时间 時間 调用 呼叫";
const UNITS: &str = "ms ns sec milli nano calls 毫秒 秒 次";

struct Number {
    /// `55.0` is `55`.
    digits: String,
    /// All that stands between it and the number before.
    gap: String,
}

impl Number {
    /// Whether it goes on from the number before, as the next in a list.
    fn continues(&self) -> bool {
        !self.gap.contains(|c: char| c.is_alphabetic() || ":=?".contains(c))
    }

    fn begins_line(&self) -> bool {
        self.gap.contains('\n')
    }
}

/// With whatever follows the last.
fn numbers(printed: &str) -> (Vec<Number>, String) {
    let tidied = text::tidy(printed).replace('\r', "\n");
    let (mut found, mut rest) = (Vec::new(), tidied.as_str());
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()).filter(|_| found.len() < MOST_NUMBERS) {
        let is_negative = rest[..start].ends_with('-') && start > 1;
        let mut end = start + digits_at(&rest[start..]);
        for mark in [".", "e+"] {
            let more = rest[end..].strip_prefix(mark).map_or(0, digits_at);
            end += if more > 0 { mark.len() + more } else { 0 };
        }
        let written = &rest[start - usize::from(is_negative)..end];
        let whole = written.split_once('.').filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        found.push(Number { digits: whole.map_or(written, |(whole, _)| whole).into(), gap: rest[..start].into() });
        rest = &rest[end..];
    }
    (found, rest.into())
}

fn digits_at(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn digits(numbers: &[Number]) -> Vec<String> {
    numbers.iter().map(|number| number.digits.clone()).collect()
}

/// Without what each line goes on to say of the time taken or the calls made.
pub fn without_measurements(printed: &str) -> String {
    let answer = |line: &str| {
        let labels = MEASURES.split(' ').filter_map(|label| line.find(label));
        let amounts = UNITS.split(' ').filter_map(|unit| {
            let (before, after) = line.split_once(unit)?;
            let amount = before.trim_end().strip_suffix(|c: char| c.is_ascii_digit())?;
            let start = amount.trim_end_matches(|c: char| c.is_ascii_digit() || ".,".contains(c)).len();
            (!after.starts_with([':', '='])).then_some(start)
        });
        line[..labels.chain(amounts).min().unwrap_or(line.len())].to_owned() + "\n"
    };
    lines(&text::tidy(printed)).map(answer).collect()
}

/// Each stretch of numbers that only spaces, commas and the like part, within a line.
pub fn lists(printed: &str) -> Vec<Vec<String>> {
    numbers(printed).0.chunk_by(|_, next| next.continues() && !next.begins_line()).map(digits).collect()
}

/// Every number, with `1,346,269` as one.
pub fn values(printed: &str) -> Vec<String> {
    let is_group =
        |before: &Number, next: &Number| next.gap == "," && next.digits.len() == 3 && before.digits.len() <= 3;
    numbers(printed).0.chunk_by(is_group).map(|groups| digits(groups).concat()).collect()
}

/// The longest list, or the last numbers of lines that are alike, such as `F(3) = 2`.
pub fn series(printed: &str) -> Vec<String> {
    let (all, _) = numbers(printed);
    let list = match all.chunk_by(|_, next| next.continues()).max_by_key(|list| list.len()).unwrap_or_default() {
        // A heading may end with the number of terms.
        [first, rest @ ..]
            if rest.first().is_some_and(Number::begins_line) && !["0", "1"].contains(&&*first.digits) =>
        {
            rest
        }
        list => list,
    };
    let ends: Vec<&Number> = all.chunk_by(|_, next| !next.begins_line()).filter_map(<[Number]>::last).collect();
    let label = |number: &Number| number.gap.trim_end().chars().next_back().filter(|_| !number.continues());
    let alike = ends.chunk_by(|one, other| label(one).is_some() && label(one) == label(other));
    match alike.max_by_key(|lines| lines.len()) {
        Some(lines) if lines.len() >= list.len().max(2) => lines.iter().map(|number| number.digits.clone()).collect(),
        _ => digits(list),
    }
}

/// The list that ends each line, from the apex of a triangle on. Zeros that pad a row are left out.
pub fn rows(printed: &str) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for line in printed.split(['\n', '\r', ']']) {
        let (all, after) = numbers(line);
        let Some(list) = all.chunk_by(|_, next| next.continues()).next_back() else { continue };
        let is_remark =
            after.contains(char::is_alphabetic) || list.len() == 1 && !list[0].continues() && list[0].digits != "1";
        let row: Vec<String> = digits(list).into_iter().filter(|digits| digits != "0").collect();
        if !is_remark && !row.is_empty() {
            rows.push(row);
        }
    }
    let apex = rows.iter().position(|row| row[0] == "1").unwrap_or(0);
    rows.split_off(apex)
}

//! The files in listings/, as they are shown. A comment such as `@move` names a line, and is left out.
//! With values, as in `@run = 3 | A`, it also says which parts of the line stand for the set-up.

use crate::model::Language;
use crate::model::lines::Line;

pub struct Sources {
    pub python: &'static str,
    pub java: &'static str,
    pub c: &'static str,
}

/// The three files of one method, such as `hanoi/recursive`.
macro_rules! sources {
    ($name:literal) => {
        &$crate::teaching::code::Sources {
            python: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/listings/", $name, ".py")),
            java: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/listings/", $name, ".java")),
            c: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/listings/", $name, ".c")),
        }
    };
}
pub(crate) use sources;

/// A method's files, with the values that make them run on one set-up.
pub struct Listing {
    sources: &'static Sources,
    /// A line with values is written once for each entry that has its name.
    inputs: Vec<(&'static str, Vec<String>)>,
}

/// A program's lines, each with its name or with none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source(pub Vec<(String, &'static str)>);

impl Listing {
    pub fn new(sources: &'static Sources) -> Self {
        Listing { sources, inputs: Vec::new() }
    }

    pub fn with(mut self, line: &'static str, values: &[&dyn std::fmt::Display]) -> Self {
        self.inputs.push((line, values.iter().map(|value| value.to_string()).collect()));
        self
    }

    pub fn source(&self, language: Language) -> Source {
        let (file, comment) = match language {
            Language::Python => (self.sources.python, "  # @"),
            Language::Java => (self.sources.java, " // @"),
            Language::C => (self.sources.c, " // @"),
        };
        let mut lines = Vec::new();
        for line in file.lines() {
            let (code, mark) = line.split_once(comment).unwrap_or((line, ""));
            let Some((name, examples)) = mark.split_once(" = ") else {
                lines.push((code.to_owned(), mark));
                continue;
            };
            for (_, values) in self.inputs.iter().filter(|(line, _)| *line == name) {
                let code = replaced(code, examples, values);
                lines.push((if language == Language::Python { code.replace("&&", "and") } else { code }, name));
            }
        }
        Source(lines)
    }
}

/// `code` with each of the examples, from left to right, giving way to a value.
fn replaced(mut code: &str, examples: &str, values: &[String]) -> String {
    let mut line = String::new();
    for (example, value) in examples.split(" | ").zip(values) {
        if let Some((before, after)) = code.split_once(example) {
            line += before;
            line += value;
            code = after;
        }
    }
    line + code
}

impl Source {
    pub fn plain(text: &str) -> Self {
        Source(text.lines().map(|line| (line.to_owned(), "")).collect())
    }

    /// From 0.
    pub fn find(&self, line: Line) -> Option<usize> {
        match line {
            Line::Named(name) => self.0.iter().position(|&(_, named)| named == name),
            Line::Numbered(number) => number.checked_sub(1),
        }
    }

    /// For each line of a Java or C program, whether it only imports, starts the program or prints.
    pub fn scaffolding(&self) -> Vec<bool> {
        let mut lines = Vec::new();
        for paragraph in self.0.split_inclusive(|(line, _)| line.is_empty()) {
            let has = |text: &str| paragraph.iter().any(|(line, _)| line.contains(text));
            let only_prints = has("print") && paragraph.iter().all(|(_, name)| name.is_empty());
            let is_whole = only_prints || has(" main(") || has("#include") || has("import ");
            lines.extend(paragraph.iter().map(|(line, _)| is_whole || line.starts_with("class ")));
        }
        lines
    }

    pub fn text(&self) -> String {
        self.0.iter().flat_map(|(line, _)| [line.as_str(), "\n"]).collect()
    }
}

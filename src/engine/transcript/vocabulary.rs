//! The few words that hint at what a slot means. None is needed: without them, the moves themselves are the evidence.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sense {
    #[default]
    None,
    From,
    To,
    /// It joins two things, as "and" does.
    With,
    Swap,
    Disc,
    /// A line that speaks of several discs is about a tower, and not one move.
    Discs,
    /// One letter over and over, as a disc is drawn.
    Stroke,
    Row,
    Column,
    // A peg's part in the task.
    Source,
    Spare,
    Goal,
    // A peg's place.
    First,
    Second,
    Third,
}

/// A word that ends in `*` stands for every word that begins so.
const WORDS: [(Sense, &str); 14] = [
    (Sense::From, "from 从 從 由"),
    (Sense::To, "to onto into 到 至"),
    (Sense::With, "and with 和 与 與"),
    (Sense::Swap, "swap* exchang* switch* 换 換 调 調"),
    (Sense::Discs, "disks discs rings"),
    (Sense::Disc, "disk disc ring plate disco disque scheibe schijf диск Диск 盘 盤 碟"),
    (Sense::Row, "row r y"),
    (Sense::Column, "col column c x"),
    (Sense::Source, "source src start* orig* 起 源"),
    (Sense::Spare, "aux* help* spare temp* tmp via inter* hilf* 辅 輔"),
    (Sense::Goal, "dest* dst target goal end ziel* 目"),
    (Sense::First, "left first 左 甲"),
    (Sense::Second, "mid middle center centre second 中 乙"),
    (Sense::Third, "right third 右 丙"),
];

/// `word` is in lower case.
pub fn sense_of(word: &str) -> Sense {
    // III is a numeral.
    if matches!(word.as_bytes(), [first, rest @ ..] if *first != b'i' && !rest.is_empty() && rest.iter().all(|byte| byte == first))
    {
        return Sense::Stroke;
    }
    let fits = |known: &str| known.strip_suffix('*').map_or(word == known, |stem| word.starts_with(stem));
    WORDS.iter().find(|(_, known)| known.split(' ').any(fits)).map_or(Sense::None, |&(sense, _)| sense)
}

/// How lines of source code begin, in the languages that first courses use.
const KEYWORDS: &str = "def |class |import |#include|using |public |static |void |int |function |fn |return|if |if(|elif |\
    else|for |for(|while |while(|print(|printf(|cout|system.out|console.log|let |const |var ";

/// `line` is in lower case.
pub fn looks_like_code(line: &str) -> bool {
    let line = line.trim();
    let has_syntax = line.contains(['(', ';', '<', '=']) || line.ends_with(':') || line == "return";
    let opens_statement = has_syntax && KEYWORDS.split('|').any(|keyword| line.starts_with(keyword));
    opens_statement || line.ends_with(");") || line.ends_with(") {")
}

/// A test's line for the right answer, which is not something that the program did. `line` is in lower case.
pub fn tells_what_was_expected(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    "expect want should correct 期望 预期 預期 应为 應為".split(' ').any(|word| line.starts_with(word))
}

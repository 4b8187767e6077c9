//! Questions that are answered in turn, and scored by the share that is right at the first try.

#[cfg(any(feature = "ui", test))]
pub mod drill;
pub mod following;

use crate::engine::{InputError, Options, text};

pub const MOST_QUESTIONS: usize = 255;
/// A wrong answer that a course site had no room for.
pub const UNRECORDED: &str = "?";
const VERSION: &str = "1";

/// A set-up that asks questions: a method to follow, or numbers to fill in.
pub trait Worksheet {
    /// The set-up alone, with its `mode`.
    fn options(&self) -> Options;

    /// The right answers, as [`Worksheet::read`] would spell them.
    fn expected(&self) -> Vec<String>;

    /// The option that holds the learner's answers.
    fn answers_option(&self) -> &'static str {
        "answers"
    }

    /// A list of answers, each in its one spelling.
    fn read(&self, written: &str) -> Result<Vec<String>, InputError> {
        let tidied = text::tidy(written);
        text::items(&tidied).map(|item| whole_number(self.answers_option(), item)).collect()
    }
}

pub fn whole_number(option: &str, written: &str) -> Result<String, InputError> {
    let number = text::whole_number(&text::tidy(written)).filter(|&number| number < 1_000_000_000);
    number
        .map(|number| number.to_string())
        .ok_or_else(|| InputError::invalid(option, |lang| not_a_number(lang, text::excerpt(written))))
}

#[derive(Clone, PartialEq)]
pub struct Quiz {
    expected: Vec<String>,
    first_tries: Vec<String>,
    /// The learner has given up, and may have seen the rest.
    is_closed: bool,
}

impl Quiz {
    /// With the answers that `options` hold.
    pub fn open(sheet: &dyn Worksheet, options: &Options) -> Result<Self, InputError> {
        let name = sheet.answers_option();
        let mut first_tries = Vec::new();
        for (index, known) in options.get(name).unwrap_or_default().split(UNRECORDED).enumerate() {
            if index > 0 {
                first_tries.push(UNRECORDED.into());
            }
            first_tries.extend(sheet.read(known)?);
        }
        let expected = sheet.expected();
        if first_tries.len() > expected.len() {
            return Err(InputError::invalid(name, |lang| too_many_answers(lang, first_tries.len(), expected.len())));
        }
        Ok(Quiz { expected, first_tries, is_closed: options.switch("reviewed")? })
    }

    /// The set-up with the answers so far.
    pub fn to_options(&self, sheet: &dyn Worksheet) -> Options {
        let mut options = sheet.options();
        if !self.first_tries.is_empty() {
            options.set(sheet.answers_option(), self.first_tries.join(","));
        }
        options.with_choice("reviewed", self.is_closed)
    }

    pub fn length(&self) -> usize {
        self.expected.len()
    }

    pub fn answered(&self) -> usize {
        self.first_tries.len()
    }

    /// How many right answers the learner may see.
    pub fn revealed(&self) -> usize {
        if self.is_closed { self.length() } else { self.answered() }
    }

    pub fn is_finished(&self) -> bool {
        self.revealed() == self.length()
    }

    pub fn expected(&self, question: usize) -> &str {
        &self.expected[question]
    }

    pub fn first_try(&self, question: usize) -> Option<&str> {
        self.first_tries.get(question).map(String::as_str)
    }

    pub fn is_right(&self, question: usize) -> bool {
        self.first_try(question) == Some(self.expected(question))
    }

    pub fn right(&self) -> usize {
        (0..self.answered()).filter(|&question| self.is_right(question)).count()
    }

    pub fn score(&self) -> f64 {
        self.right() as f64 / self.length() as f64
    }

    /// A later try at a question changes nothing.
    pub fn answer(&mut self, question: usize, given: &str) {
        if question == self.answered() && !self.is_finished() {
            self.first_tries.push(given.into());
        }
    }

    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// In at most `room` characters of JSON: the answers while they fit, and else which were right, four to a digit.
    pub fn save(&self, sheet: &dyn Worksheet, room: usize) -> Options {
        let saved = Options::from([("v", VERSION)]).with_choice("reviewed", self.is_closed);
        let whole = saved.clone().merged(&sheet.options().nested("task"));
        let whole = whole.with(sheet.answers_option(), self.first_tries.join(","));
        if whole.json_length() <= room {
            return whole;
        }
        let marks: Vec<bool> = (0..self.answered()).map(|question| self.is_right(question)).collect();
        let digit = |marks: &[bool]| marks.iter().rfold(0, |bits, &is_right| bits << 1 | u32::from(is_right));
        let digits: String = marks.chunks(4).filter_map(|marks| char::from_digit(digit(marks), 16)).collect();
        saved.with("made", self.answered()).with("right", digits)
    }

    /// What [`Quiz::save`] wrote for this same sheet. Marks without their answers are believed only from a `trusted` host.
    pub fn restored(sheet: &dyn Worksheet, saved: &Options, trusted: bool) -> Option<Self> {
        let mut quiz = Quiz::open(sheet, saved).ok().filter(|_| saved.get("v") == Some(VERSION))?;
        let Some(made) = saved.get("made") else {
            let (ours, theirs) = (sheet.options(), saved.within("task"));
            let is_ours = ours.iter().all(|(name, value)| theirs.get(name) == Some(value));
            return (is_ours && ours.iter().count() == theirs.iter().count()).then_some(quiz);
        };
        let made = made.parse().ok().filter(|&made| trusted && made <= quiz.length())?;
        let digits: Vec<u32> = saved.get("right")?.chars().filter_map(|digit| digit.to_digit(16)).collect();
        let first_try = |question: usize| {
            let is_right = digits.get(question / 4)? >> (question % 4) & 1 == 1;
            Some(if is_right { quiz.expected(question) } else { UNRECORDED }.to_owned())
        };
        quiz.first_tries = (0..made).map(first_try).collect::<Option<_>>()?;
        Some(quiz)
    }

    /// Takes in tries that were made before these, which are therefore the first.
    pub fn merge(&mut self, mut earlier: Quiz) {
        for question in earlier.answered()..self.answered() {
            earlier.answer(question, &self.first_tries[question]);
        }
        earlier.is_closed |= self.is_closed;
        *self = earlier;
    }
}

crate::i18n::sentences! {
    not_a_number(written): "“{written}” is not a whole number below a billion.", "“{written}”不是十亿以内的整数。", "「{written}」不是十億以內的整數。";
    too_many_answers(given, asked):
        "It holds {given} answers, and the exercise asks for {asked}.",
        "这里有 {given} 个答案，而练习只有 {asked} 问。",
        "這裡有 {given} 個答案，而練習只有 {asked} 問。";
    too_many_questions(most):
        "That would take more than {most} answers. Choose a smaller set-up.",
        "这需要回答超过 {most} 次。请选一个小一些的局面。",
        "這需要回答超過 {most} 次。請選一個小一些的局面。";
}

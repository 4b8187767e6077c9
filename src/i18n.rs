//! The three languages, and the macro that every sentence is written with.

/// A language that the product speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Hans,
    Hant,
}

impl Lang {
    pub const ALL: [Lang; 3] = [Lang::En, Lang::Hans, Lang::Hant];

    /// The language for a BCP 47 tag such as `en-GB` or `zh_TW`, if it is one of ours.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let tag = tag.trim().to_ascii_lowercase();
        let has = |wanted: &[&str]| tag.split(['-', '_']).any(|subtag| wanted.contains(&subtag));
        match tag.split(['-', '_']).next()? {
            "en" => Some(Lang::En),
            // The script outranks the region: zh-Hans-HK is Simplified.
            "zh" if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) => Some(Lang::Hant),
            "zh" => Some(Lang::Hans),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Hans => "zh-Hans",
            Lang::Hant => "zh-Hant",
        }
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Lang::En => "English",
            Lang::Hans => "简体中文",
            Lang::Hant => "繁體中文",
        }
    }

    /// Joins the items of a list with this language's comma.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(if self == Lang::En { ", " } else { "、" })
    }

    /// Joins whole sentences; Chinese leaves no space between them.
    pub fn paragraph(self, sentences: &[&str]) -> String {
        let spoken: Vec<&str> = sentences.iter().copied().filter(|sentence| !sentence.is_empty()).collect();
        spoken.join(if self == Lang::En { " " } else { "" })
    }
}

/// An error or reason that can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// A sentence in all three languages, so that a page can switch while it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Phrase(Box<[String; 3]>);

impl Phrase {
    pub fn new<S: Into<String>>(sentence: impl Fn(Lang) -> S) -> Self {
        Self::of(&Sentence(sentence))
    }

    pub fn of(said: &dyn Say) -> Self {
        Phrase(Box::new(Lang::ALL.map(|lang| said.say(lang))))
    }
}

/// As `dyn Say`, a closure adds one function to the download, where `dyn Fn` would add three.
struct Sentence<F>(F);

impl<S: Into<String>, F: Fn(Lang) -> S> Say for Sentence<F> {
    fn say(&self, lang: Lang) -> String {
        self.0(lang).into()
    }
}

impl Say for Phrase {
    fn say(&self, lang: Lang) -> String {
        self.0[lang as usize].clone()
    }
}

/// The reason of a puzzle that is never impossible.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Never {}

impl Say for Never {
    fn say(&self, _: Lang) -> String {
        match *self {}
    }
}

/// Defines one function per sentence, from its English, Simplified and Traditional text.
/// A missing translation or a misspelt placeholder does not compile.
///
/// ```text
/// sentences! {
///     undo: "Undo", "撤销", "復原";                                 // fn undo(Lang) -> &'static str
///     disc(size): "Disc {size}", "圆盘 {size}", "圓盤 {size}";      // fn disc(Lang, impl Display) -> String
/// }
/// ```
macro_rules! sentences {
    ($($name:ident $(($($part:ident),+))?: $en:literal, $hans:literal, $hant:literal;)*) => {
        $($crate::i18n::sentences!(@one $name $(($($part),+))? $en $hans $hant);)*
    };
    (@one $name:ident $en:literal $hans:literal $hant:literal) => {
        pub(crate) fn $name(lang: $crate::i18n::Lang) -> &'static str {
            $crate::i18n::pick(concat!($en, "\0", $hans, "\0", $hant), lang)
        }
    };
    (@one $name:ident ($($part:ident),+) $en:literal $hans:literal $hant:literal) => {
        pub(crate) fn $name(lang: $crate::i18n::Lang, $($part: impl std::fmt::Display),+) -> String {
            // Never run: it is here so that the compiler checks the placeholders.
            let _ = || [format!($en), format!($hans), format!($hant)];
            $crate::i18n::fill(concat!($en, "\0", $hans, "\0", $hant, $("\0", stringify!($part)),+), lang, &[$(&$part),+])
        }
    };
}
pub(crate) use sentences;

/// `texts` has the three translations with a NUL between them, which is a smaller download than a table of three.
#[inline(never)]
pub(crate) fn pick(texts: &'static str, lang: Lang) -> &'static str {
    texts.split('\0').nth(lang as usize).unwrap_or_default()
}

/// Fills `{name}` placeholders. The names of the `parts` follow the translations in `texts`.
/// One shared routine makes a far smaller download than a `format!` per translation.
#[inline(never)]
pub(crate) fn fill(texts: &'static str, lang: Lang, parts: &[&dyn std::fmt::Display]) -> String {
    let names = texts.split('\0').skip(Lang::ALL.len());
    let mut pieces = pick(texts, lang).split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        if let Some((_, part)) = names.clone().zip(parts).find(|(known, _)| *known == name) {
            text += &part.to_string();
        }
        text += rest;
    }
    text
}

/// A count with its thousands set apart: `1,048,575`.
pub fn grouped(count: impl ToString) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `10¹²`.
pub fn power_of_ten(exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    "10".chars().chain(exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')])).collect()
}

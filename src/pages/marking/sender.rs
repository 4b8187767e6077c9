//! Who sent something, as far as a course site's download says.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Site {
    Canvas,
    Moodle,
}

/// Canvas's id of a user, or Moodle's of a participant.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SiteId {
    pub site: Site,
    pub number: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sender {
    pub site_id: Option<SiteId>,
    /// Names, numbers and addresses.
    pub clues: Vec<String>,
}

impl Sender {
    /// By the outermost part of `path` that a site has named, since learners name the inner ones.
    pub fn of_file(path: &str) -> Self {
        let found = path.split(['/', '\\']).find_map(|part| moodle(part).or_else(|| canvas(part)));
        let Some((site, name, number)) = found else { return Sender::default() };
        Sender { site_id: Some(SiteId { site, number: number.into() }), clues: vec![name.into()] }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Full Name_123_assignsubmission_file`
fn moodle(part: &str) -> Option<(Site, &str, &str)> {
    let (name, number) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    is_number(number).then_some((Site::Moodle, name, number))
}

/// `name[_LATE]_userid_attachmentid_filename`, or `name[_LATE]_userid_text.html`
fn canvas(part: &str) -> Option<(Site, &str, &str)> {
    let fields: Vec<&str> = part.split('_').filter(|&field| field != "LATE").collect();
    let (name, user) = match fields[..] {
        [name, user, "text.html" | "link.html"] => (name, user),
        [name, user, attachment, _, ..] if is_number(attachment) => (name, user),
        _ => return None,
    };
    // A teacher's own `submissions_2026_12_31.zip` has the same shape.
    let is_date = user.len() == 4 && fields[2].len() <= 2;
    (is_number(user) && !is_date && !name.contains(char::is_uppercase)).then_some((Site::Canvas, name, user))
}

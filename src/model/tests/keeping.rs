//! Work is kept on the device, and is nobody's to lose.

use super::user::{User, assert_says, open};
use crate::engine::Options;
use crate::model::keeping::KeepAction;
use crate::model::{Action, NextStep, SaveStatus};
use crate::teaching::python::ProgramAction;

const HANOI: &str = "hanoi?discs=2&mode=exercise";

type Work<'a> = dyn Fn(&mut User) -> &mut User + 'a;

/// The storage of one task. It plays the page's part.
#[derive(Default)]
struct Device {
    stored: Options,
    is_full: bool,
    clock: u64,
}

impl Device {
    fn sync(&mut self, user: &mut User) {
        self.clock += 1;
        let when = format!("day {}", self.clock);
        let wanted = user.model.sync(&self.stored, self.clock, &when);
        if let Some(wanted) = wanted.filter(|_| !self.is_full) {
            self.stored = wanted;
            assert_eq!(user.model.sync(&self.stored, self.clock, &when), None, "one write is enough");
        }
    }

    fn open(&mut self, link: &str) -> User {
        let mut user = open(link);
        self.sync(&mut user);
        user.act(Action::SaveStatus(if self.is_full { SaveStatus::Nowhere } else { SaveStatus::Device }));
        user
    }

    fn play(&mut self, link: &str, moves: &str) -> User {
        let mut user = self.open(link);
        self.sync(user.play(moves));
        user
    }

    fn press(&mut self, user: &mut User, label: &str) {
        let offers = user.model.page().notice.expect("a notice").offers;
        let offer = offers.into_iter().find(|offer| offer.label.starts_with(label)).expect("such an offer");
        self.sync(user.act(offer.action.clone()));
    }
}

fn notice(user: &User) -> String {
    user.model.page().notice.map(|notice| notice.text).unwrap_or_default()
}

fn label(user: &User) -> String {
    user.screen().record.unwrap().text
}

#[test]
fn every_kind_of_work_is_there_when_its_task_is_opened_again() {
    let program = || Action::lesson(ProgramAction::Type("mine".into()));
    let works: [(&str, &Work); 7] = [
        (HANOI, &|user| user.play("AC CB AC BC").press("Restart").play("AB")),
        ("knight?size=5&mode=exercise", &|user| user.play("a1 b3")),
        ("flags?flags=rwb&mode=exercise", &|user| user.press("Give up; Give up now")),
        ("hanoi?discs=2&method=recursive&mode=follow", &|user| user.play("AC")),
        ("pascal?row=4&col=2&mode=exercise", &|user| user.enter("answer", "7")),
        ("fibonacci?mode=program", &|user| user.act(program())),
        ("flags?panel=program", &|user| user.act(program())),
    ];
    for (link, work) in works {
        let mut device = Device::default();
        let mut today = device.open(link);
        assert_eq!((notice(&today), &device.stored), (String::new(), &Options::default()), "{link}");
        device.sync(work(&mut today));
        let tomorrow = device.open(link);
        assert_eq!(tomorrow.model.task_key(), today.model.task_key());
        assert_eq!(tomorrow.model.options().without("panel"), today.model.options().without("panel"), "{link}");
        assert_eq!(notice(&tomorrow), "This is earlier work, from day 2.");
    }
}

#[test]
fn starting_afresh_holds_and_loses_nothing() {
    let mut device = Device::default();
    device.play(HANOI, "AB AC");
    let mut next = device.open(HANOI);
    device.press(&mut next, "Start afresh");
    assert_eq!(device.open(HANOI).progress().moves, "0");
    device.sync(next.play("AC"));
    let mut first = device.open(HANOI);
    device.press(&mut first, "Open the work from day 2 (0%, at move 2)");
    assert_eq!(first.option("moves"), "AB,AC");
    device.press(&mut first, "Open the work");
    assert_eq!(first.option("moves"), "AC");
}

#[test]
fn a_links_attempt_is_shown_and_going_on_from_it_loses_neither() {
    let mut device = Device::default();
    device.play(HANOI, "AB AC BC");
    let before = device.stored.clone();
    let mut user = device.open(&format!("{HANOI}&moves=AC"));
    assert_eq!((user.option("moves"), &device.stored), ("AC".into(), &before));
    assert_eq!(label(&user), "Kept in this tab only");
    device.sync(user.play("CB"));
    assert_eq!(label(&user), "Kept on this device");
    let mut later = device.open(HANOI);
    assert_eq!(later.option("moves"), "AC,CB");
    device.press(&mut later, "Open the work");
    assert_says(&later.stats(), "Score 100%");
}

#[test]
fn a_link_to_the_devices_own_attempt_is_that_work() {
    let mut device = Device::default();
    device.sync(Device::default().open(HANOI).play("AB"));
    device.play(&format!("{HANOI}&moves=AB"), "AC");
    assert_eq!(device.open(HANOI).model.page().notice.unwrap().offers.len(), 1);
}

#[test]
fn a_teachers_replay_keeps_nothing() {
    let mut device = Device::default();
    let mut teacher = device.open(&format!("{HANOI}&moves=AB,AC,BC&reviewed=true"));
    device.sync(teacher.press("Step back; Restart").play("AC"));
    assert_eq!((device.stored, notice(&teacher)), (Options::default(), String::new()));
}

#[test]
fn two_tabs_agree_even_across_a_reload() {
    let mut device = Device::default();
    let (mut one, mut other) = (device.open(HANOI), device.open(HANOI));
    device.sync(one.play("AB"));
    device.sync(&mut other);
    device.sync(other.play("AC BC"));
    let mut one = one.reloaded();
    device.sync(&mut one);
    assert_says(&one.stats(), "Score 100%");
    assert_eq!(device.open(HANOI).model.page().notice.unwrap().offers.len(), 1);
}

#[test]
fn a_full_device_says_so_warns_and_catches_up() {
    let mut device = Device { is_full: true, ..Device::default() };
    let mut user = device.open(HANOI);
    assert!(label(&user).starts_with("Not kept") && !user.model.is_at_risk());
    device.sync(user.play("AB"));
    assert!(user.model.is_at_risk());
    assert!(!user.act(Action::Keep(KeepAction::SaveFile)).model.is_at_risk());
    device.is_full = false;
    device.sync(&mut user);
    assert_eq!(device.open(HANOI).option("moves"), "AB");
}

#[test]
fn only_what_was_handed_in_is_spare_and_it_can_be_removed() {
    let mut device = Device::default();
    let mut user = device.play(HANOI, "AB AC BC");
    assert_eq!(device.stored.get("spare"), None);
    device.sync(user.act(Action::Keep(KeepAction::MarkSent)));
    assert_eq!(device.stored.get("spare"), Some("true"));
    device.sync(user.act(Action::Keep(KeepAction::Remove)));
    device.sync(user.press("Undo"));
    assert_eq!((device.stored, label(&user)), (Options::default(), "Kept in this tab only".into()));
}

#[test]
fn a_course_sites_state_outranks_the_device_and_the_tab() {
    let theirs = open(HANOI).play("AC").model.save(4096).unwrap();
    let mut device = Device::default();
    let reloaded = device.play(HANOI, "AB AC BC").reloaded();
    let before = device.stored.clone();
    for mut user in [device.open(HANOI), reloaded] {
        assert!(user.model.is_inherited());
        user.act(Action::Restore { saved: theirs.clone(), trusted: false }).act(Action::SaveStatus(SaveStatus::Ready));
        device.sync(&mut user);
        assert_eq!((user.option("moves"), user.model.grade().unwrap().score), ("AC".into(), Some(0.0)));
        assert_eq!((&device.stored, notice(&user)), (&before, String::new()));
    }
}

#[test]
fn work_that_a_course_site_has_taken_leaves_the_device() {
    let mut device = Device::default();
    let mut user = device.play(HANOI, "AB");
    device.sync(user.act(Action::SaveStatus(SaveStatus::Sent)));
    assert_eq!(device.stored, Options::default());
}

#[test]
fn the_devices_work_is_only_offered_to_a_learner_whom_the_course_site_does_not_know() {
    let mut device = Device::default();
    let reloaded = device.play(HANOI, "AB AC BC").reloaded();
    let before = device.stored.clone();
    for mut next in [device.open(HANOI), reloaded] {
        device.sync(next.act(Action::Keep(KeepAction::SetAside)));
        assert_eq!((next.model.grade().unwrap().score, &device.stored), (Some(0.0), &before));
        device.press(&mut next, "Open the work");
        assert_says(&next.stats(), "Score 100%");
    }
    let mut own = open(HANOI).reloaded();
    assert_eq!(own.play("AB").act(Action::Keep(KeepAction::SetAside)).option("moves"), "AB");
}

#[test]
fn the_best_work_is_offered_first_and_is_the_last_to_go() {
    let link = "hanoi?discs=3&mode=exercise";
    let mut device = Device::default();
    device.play(link, "AC AB CB AC BA BC AC");
    for count in 1..=10 {
        device.play(&format!("{link}&moves=AB{}", ",BC,CB".repeat(count)), "AC");
    }
    let mut user = device.open(link);
    let offers = user.model.page().notice.unwrap().offers;
    assert!(offers[1].label.ends_with("(100%, at move 7)"), "{}", offers[1].label);
    user.act(Action::NextStep(NextStep::Task));
    device.sync(user.act(Action::Keep(KeepAction::OpenBetter)));
    assert_says(&user.stats(), "Score 100%");
    assert_eq!(user.model.better_version(), None);
}

#[test]
fn a_draft_that_the_starter_or_a_file_replaced_stays_on_offer() {
    for replacing in [ProgramAction::Reset, ProgramAction::Open(Ok("a file".into()))] {
        let mut device = Device::default();
        let mut user = device.open("fibonacci?mode=program");
        device.sync(user.act(Action::lesson(ProgramAction::Type("mine".into()))));
        device.sync(user.act(Action::lesson(replacing)));
        let mut later = device.open("fibonacci?mode=program");
        device.press(&mut later, "Open the work");
        assert_eq!(later.option("source"), "mine");
    }
}

#[test]
fn a_tab_whose_work_another_has_removed_says_so_until_the_learner_goes_on() {
    let mut device = Device::default();
    let mut user = device.play(HANOI, "AB");
    device.stored = Options::default();
    device.sync(&mut user);
    assert_eq!((&device.stored, label(&user)), (&Options::default(), "Kept in this tab only".into()));
    device.sync(user.play("AC"));
    assert_eq!(label(&user), "Kept on this device");
}

#[test]
fn work_is_no_longer_called_earlier_once_it_is_finished() {
    let mut device = Device::default();
    device.play(HANOI, "AB");
    let mut later = device.play(HANOI, "AC");
    assert_says(&notice(&later), "earlier work");
    device.sync(later.play("BC"));
    assert_eq!(notice(&later), "");
}

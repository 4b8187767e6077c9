use super::hardest::Mistake;
use super::*;
use crate::engine::work::finish;
use crate::i18n::Say;
use crate::pages::teachers::{sample_class, sample_set};
use crate::pages::{options_of, set_in};

/// Stands for the packing in JavaScript: a hand-in is its place in this list.
#[derive(Default)]
struct Numbered(std::cell::RefCell<Vec<Options>>);

impl Lines for Numbered {
    fn find(&self, text: &str) -> Found {
        let (hand_ins, strays) = text.lines().map(String::from).partition(|line| line.starts_with("work"));
        Found { hand_ins, strays }
    }

    fn read(&self, line: &str) -> Options {
        line["work".len()..].parse().map(|index: usize| self.0.borrow()[index].clone()).unwrap_or_default()
    }

    fn write(&self, hand_in: &Options) -> String {
        self.0.borrow_mut().push(hand_in.clone());
        format!("work{}", self.0.borrow().len() - 1)
    }
}

const BEST: &str = "AB,AC,BC";
const LONGER: &str = "AC,CB,AC,BC";
const CANVAS: &str = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Quiz (71),Current Score\r
    Points Possible,,,,,10.00,(read only)\r
\"Lee, Ann\",501,007123,alee,A,4.00,40\r
\"Ng, Bo\",502,007124,bng,A,5.00,50\r
王小明,503,007125,xwang,B,,\r
\"Student, Test\",599,,abcdef,A,,\r
";

struct Course {
    set: Rc<TaskSet>,
    lines: Numbered,
}

impl Course {
    fn new() -> Self {
        Course {
            set: Rc::new(set_in(&options_of("title=Week 3&1.puzzle=hanoi&1.discs=2")).unwrap()),
            lines: Numbered::default(),
        }
    }

    fn line(&self, name: &str, moves: &str) -> String {
        self.lines.write(&self.set.hand_in(name, &[self.set.draw(0, "").with("moves", moves)]))
    }

    fn deliver(&self, files: &[(&str, &str)]) -> Delivery {
        let document =
            |&(name, text): &(&str, &str)| Document { name: name.into(), text: text.into(), ..Document::default() };
        finish(Delivery::sort(files.iter().map(document), &self.lines))
    }

    fn class(&self, delivery: Delivery, answers: Answers) -> Class {
        let pile = Rc::new(finish(Pile::mark(self.set.clone(), delivery.items, &self.lines)));
        finish(Class::gather(pile, delivery.roster.map(Rc::new), answers, Rc::default()))
    }

    fn marked(&self, files: &[(&str, &str)]) -> Class {
        self.class(self.deliver(files), Answers::default())
    }
}

fn gradebook(class: &Class, change: impl FnOnce(Export, &Roster) -> Export) -> String {
    let roster = class.roster.as_ref().unwrap();
    class.gradebook(roster, &change(Export::suggested(roster, class.title()), roster)).unwrap()
}

fn standings(class: &Class) -> Vec<Standing> {
    class.learners.iter().map(Learner::standing).collect()
}

#[test]
fn canvas_is_matched_by_its_own_ids_and_gets_its_file_back() {
    let course = Course::new();
    let class = course.marked(&[
        ("submissions_2026_12_31.zip/leeann_LATE_501_9001_my_work.txt", &course.line("annie", LONGER)),
        ("submissions_2026_12_31.zip/wang_503_text.html", "<p>Sorry</p>"),
        ("grades.csv", CANVAS),
    ]);
    assert_eq!(standings(&class), [Standing::Marked, Standing::NotHandedIn, Standing::NothingCounts]);
    assert_eq!(class.pile.empty_items().count(), 1);
    let into_quiz =
        gradebook(&class, |export, roster| Export { gives_zeros: true, ..export.into_target(roster, Some(0)) });
    let roster = class.roster.as_ref().unwrap();
    let caution = class.caution(roster, &Export { target: Some(0), points: "50".into(), gives_zeros: false }, Lang::En);
    assert_eq!(caution.unwrap(), "Marks in that column that will be replaced: 1. That column is out of 10.");
    assert_eq!(into_quiz, CANVAS.replace("4.00", "7.5"));
    let rows: Vec<String> =
        gradebook(&class, |export, _| Export { points: "20".into(), ..export }).lines().map(String::from).collect();
    let added = rows.iter().zip(CANVAS.lines()).map(|(row, before)| row.strip_prefix(before).unwrap());
    assert_eq!(added.collect::<Vec<_>>(), [",Week 3", ",20", ",15", ",", ",", ","]);
}

#[test]
fn canvas_is_known_under_a_title_and_not_taken_for_a_teachers_own_list() {
    let course = Course::new();
    let people = |list: &str| course.deliver(&[("grades.csv", list)]).roster.unwrap().people;
    let retitled = CANVAS.replace("\u{feff}Student,ID", "Autumn\r\nSTUDENT,id");
    assert!(people(&retitled).iter().map(|person| &person.keys[0]).eq(["007123", "007124", "007125"]));
    assert_eq!(people("Student,ID,Section\nAnn,007123,A\n")[0].keys, ["007123"]);
}

#[test]
fn a_hand_in_under_a_classmates_name_is_pointed_out() {
    let course = Course::new();
    let class = course.marked(&[("ngbo_502_1_a.txt", &course.line("Ann Lee", BEST)), ("grades.csv", CANVAS)]);
    assert_eq!(standings(&class)[..2], [Standing::NotHandedIn, Standing::Marked]);
    assert_eq!(class.caveat(0, Lang::En).unwrap(), "Ng, Bo sent it, and it is signed as Lee, Ann.");
}

#[test]
fn moodles_worksheet_is_known_in_any_language() {
    let course = Course::new();
    for (headings, word, maximum, mark) in [
        (
            "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)",
            "Participant ",
            "10.00",
            "7.5",
        ),
        ("标识符,全名,电子邮件地址,状态,成绩,最高成绩,最后修改（成绩）", "参与者", "10.00", "7.5"),
        (
            "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Zuletzt geändert",
            "Teilnehmer/in ",
            "\"10,00\"",
            "\"7,5\"",
        ),
    ] {
        let sheet = |mark| {
            format!(
                "{headings}\n{word}41,Ann Lee,a@x.org,ok,{mark},{maximum},-\n{word}42,Ann Lee,b@x.org,,,{maximum},-\n"
            )
        };
        for file in [
            "all.zip/Ann Lee_41_assignsubmission_file/b_7_8_c.txt",
            "Ann Lee_41_assignsubmission_onlinetext_onlinetext.html",
        ] {
            let class = course.marked(&[(file, &course.line("Ann Lee", LONGER)), ("sheet.csv", &sheet(""))]);
            assert_eq!(gradebook(&class, |export, _| export), sheet(mark));
            let roster = class.roster.as_ref().unwrap();
            assert!(Export { points: "11".into(), ..Export::suggested(roster, "") }.checked_points(roster).is_err());
        }
    }
}

#[test]
fn other_lists_keep_their_form() {
    let course = Course::new();
    let line = course.line("007123", LONGER);
    for (list, expected) in [
        (
            "OrgDefinedId,End-of-Line Indicator\n#007123,#\n",
            "OrgDefinedId,Week 3 Points Grade,End-of-Line Indicator\n#007123,0.75,#\n",
        ),
        ("Name;Student number\r\n=Ann;007123\r\n", "Name;Student number;Week 3\r\n=Ann;007123;0,75\r\n"),
        ("一班名单,\n学号,姓名\n007123,王小明\n", "一班名单,\n学号,姓名,Week 3\n007123,王小明,0.75\n"),
        (
            "Last Name\tFirst Name\tUsername\tweek 3\nLee\tAnn\t007123\t\n",
            "Last Name\tFirst Name\tUsername\tweek 3\nLee\tAnn\t007123\t0.75\n",
        ),
    ] {
        let class = course.marked(&[("list.csv", list), ("a.txt", &line)]);
        assert_eq!(gradebook(&class, |export, _| Export { points: "1".into(), ..export }), expected);
    }
}

#[test]
fn a_doubtful_match_is_asked_and_never_guessed() {
    let course = Course::new();
    let list = "Name,ID,Email\n\"Lee, Ann\",007123,ann@x.org\n王小明,2021001,\n王小明,2021002,\nJosé Ruiz,s900,\n";
    let found = |typed: &str| {
        let class = course.marked(&[("list.csv", list), ("a.txt", &course.line(typed, BEST))]);
        let sure = class.learners.iter().find(|learner| learner.standing() == Standing::Marked).unwrap().person;
        sure.ok_or_else(|| class.questions[0].candidates.clone())
    };
    for typed in ["００７１２３", " ann  LEE", "Lee Ann", "ANN@x.org", "Ann Lee (007123)", "7123 Ann Lee"] {
        assert_eq!(found(typed), Ok(0), "{typed}");
    }
    assert_eq!([found("2021002王小明"), found("王小明 2021001")], [Ok(2), Ok(1)]);
    for (typed, candidates) in [
        ("7123", &[0][..]),
        ("Ann", &[0]),
        ("ann@y.org", &[0]),
        ("王小明", &[1, 2]),
        ("Jose Ruiz", &[3]),
        ("900", &[3]),
        ("Ann Lee 2021001", &[0, 1]),
        ("Zoe", &[]),
    ] {
        assert_eq!(found(typed), Err(candidates.to_vec()), "{typed}");
    }
    let files = [("list.csv", list), ("a.txt", &course.line("7123", BEST))];
    let key = course.marked(&files).questions[0].key.clone();
    let answered =
        course.class(course.deliver(&files), Answers { matches: [(key, Some(0))].into(), ..Answers::default() });
    assert_eq!((answered.open_questions().count(), answered.learners[0].standing()), (0, Standing::Marked));
}

#[test]
fn namesakes_are_asked_about_one_by_one_and_kept_apart_without_a_list() {
    let course = Course::new();
    let (one, other) = (course.line("张伟", BEST), course.line("张伟", LONGER));
    let class = course.marked(&[("list.txt", "学号\t姓名\n01\t张伟\n02\t张伟\n"), ("a.txt", &one), ("b.txt", &other)]);
    assert_eq!((class.questions.len(), class.is_settled()), (2, false));
    let csv = course.marked(&[("form.csv", &format!("学号,作业\n01,{one}\n02,{other}\n"))]).csv(Lang::En);
    assert!(csv.contains("\"张伟 (01)\",100") && csv.contains("\"张伟 (02)\",75"), "{csv}");
}

#[test]
fn a_task_that_hand_ins_lack_waits_for_the_teachers_word() {
    let course = Course::new();
    let line = course.line("Ann", BEST);
    let set = Rc::new(set_in(&course.set.to_options().with("2.puzzle", "flags")).unwrap());
    let (id, mended) = (set.id(), Course { set, ..course });
    assert!(!mended.marked(&[("a.txt", &line)]).is_settled());
    for (lacking, total) in [(Lacking::LeftOut, 1.0), (Lacking::Zero, 0.5)] {
        let answers = Answers { lacking: [(id.clone(), lacking)].into(), ..Answers::default() };
        let class = mended.class(mended.deliver(&[("a.txt", &line)]), answers);
        assert_eq!((class.is_settled(), class.total(&class.learners[0].scores)), (true, Some(total)));
    }
}

#[test]
fn a_forms_rows_are_matched_by_their_cells_and_none_vanishes() {
    let course = Course::new();
    let form = format!("ID,Email,Answer\n1,bo@x.org,{}\n2,ann@x.org,I forgot\n", course.line("B", BEST));
    let class = course.marked(&[("form.csv", &form), ("list.csv", "ID,Email\n2,bo@x.org\n1,ann@x.org\n")]);
    assert_eq!(standings(&class), [Standing::Marked, Standing::NothingCounts]);
    let empty: Vec<String> = class.pile.empty_items().map(|item| item.label(Lang::En)).collect();
    assert_eq!(empty, ["ann@x.org · form.csv, row 3"]);
}

#[test]
fn a_list_in_another_encoding_is_refused_and_a_second_drop_adds_nothing() {
    let course = Course::new();
    let delivery = course.deliver(&[("list.csv", "Name,ID\nJos\u{fffd},12\n"), ("a.txt", &course.line("Bo", BEST))]);
    assert!(delivery.roster.is_none() && delivery.complaint.as_ref().unwrap().say(Lang::En).contains("UTF-8"));
    assert_eq!(delivery.added_to(&delivery.items).len(), 1);
}

#[test]
fn without_a_list_each_learner_has_a_row_with_their_best() {
    let course = Course::new();
    let lines = [course.line("=Ann", LONGER), course.line("007", LONGER), course.line("=ann", BEST), "work?".into()];
    let csv = course.marked(&[("all.txt", &lines.join("\n"))]).csv(Lang::En);
    let rows: Vec<&str> = csv.lines().skip(1).collect();
    assert_eq!(
        rows,
        [r#""'=Ann",100,100,"""#, r#""007",75,75,"""#, r##""",,,"#4: This cannot be read as a hand-in.""##]
    );
}

#[test]
fn the_sample_class_is_marked_by_its_weights_and_shows_the_commonest_mistakes() {
    let course = Course { set: Rc::new(set_in(&sample_set(Lang::En)).unwrap()), lines: Numbered::default() };
    let documents = sample_class(&course.set, &course.lines, Lang::En);
    let class = course.class(finish(Delivery::sort(documents.into_iter(), &course.lines)), Answers::default());
    assert_eq!((class.pile.flagged(), class.questions.len(), class.count(Standing::NotHandedIn)), (0, 0, 2));
    assert_eq!(class.total(&class.learners[0].scores), Some(1.0));
    assert_eq!(class.total(&class.learners[7].scores), Some((1.0 + 1.0 + 2.0 * 2.0 / 3.0) / 4.0));
    let mut mistakes: Vec<_> =
        finish(hardest(&class)).into_iter().map(|hard| (hard.task, hard.mistake.unwrap())).collect();
    mistakes.sort();
    let counted: Vec<_> = mistakes.iter().map(|(_, (mistake, entries))| (*mistake, entries.len())).collect();
    assert_eq!(counted, [(Mistake::Move(1), 5), (Mistake::Move(1), 3), (Mistake::Answer(3), 3)]);
}

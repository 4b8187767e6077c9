use super::*;
use crate::engine::work::finish;
use crate::i18n::{Lang, Say};
use crate::pages::options_of;
use crate::pages::storage::tests::empty;
use crate::pages::teachers::{LECTURES, READY_SETS};

fn draft_of(tasks: &[&str]) -> Draft {
    let mut draft = Draft::for_visit("first visit");
    for task in tasks {
        draft.edit(Edit::Add(options_of(task))).unwrap();
    }
    draft
}

fn puzzles(draft: &Draft) -> Vec<&str> {
    draft.tasks().iter().filter_map(|task| task.get("puzzle")).collect()
}

fn described(task: &str, lang: Lang) -> String {
    let set = set_in(&draft_of(&[task]).to_options()).unwrap();
    describe(&set.task(0), finish(survey(&set, 0)).fewest, lang)
}

fn draws(task: &str) -> Vec<Options> {
    let set = set_in(&draft_of(&[task]).to_options()).unwrap();
    (0..30).map(|learner| set.draw(0, &learner.to_string())).collect()
}

#[test]
fn every_edit_can_be_undone() {
    let mut draft = draft_of(&["puzzle=hanoi", "puzzle=flags"]);
    let before = draft.to_options();
    for edit in [Edit::Copy(0), Edit::Swap(1), Edit::Weigh(0, "３".into()), Edit::Remove(2)] {
        draft.edit(edit).unwrap();
    }
    assert_eq!((puzzles(&draft), draft.tasks()[0].get("weight")), (vec!["hanoi", "flags"], Some("3")));
    draft.edit(Edit::Clear).unwrap();
    (0..5).for_each(|_| draft.undo());
    assert_eq!(draft.to_options(), before);
}

#[test]
fn undo_takes_back_one_title_at_a_time() {
    let mut draft = draft_of(&["puzzle=hanoi"]);
    for (task, title) in [(Some(0), "T"), (Some(0), "Tower"), (None, "W"), (None, "Week")] {
        draft.retitle(task, title);
    }
    draft.undo();
    assert_eq!((draft.title(), draft.tasks()[0].get("title")), ("", Some("Tower")));
    draft.undo();
    assert_eq!(draft.tasks()[0].get("title"), None);
}

#[test]
fn back_finds_a_draft_as_it_is_now() {
    let (storage, link) = (empty(), options_of("1.puzzle=hanoi&2.puzzle=flags"));
    Draft::open(&link, "first", &storage).unwrap();
    let mut again = Draft::open(&link, "second", &storage).unwrap();
    again.edit(Edit::Remove(0)).unwrap();
    again.keep("second", &storage);
    assert_eq!(puzzles(&Draft::open(&link, "third", &storage).unwrap()), ["hanoi", "flags"]);
    assert_eq!(puzzles(&Draft::open(&link, "first", &storage).unwrap()), ["flags"]);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut draft = draft_of(&["puzzle=hanoi"; 20]);
    let before = draft.to_options();
    for edit in [Edit::Copy(0), Edit::Weigh(0, "0".into()), Edit::Open(options_of("discs=3"))] {
        assert!(!draft.edit(edit).unwrap_err().say(Lang::En).is_empty());
    }
    for edit in [Edit::Remove(20), Edit::Swap(19)] {
        draft.edit(edit).unwrap();
    }
    assert_eq!(draft.to_options(), before);
}

#[test]
fn a_reworked_task_keeps_its_place_title_and_weight() {
    let mut draft = draft_of(&["puzzle=flags&title=Mine&weight=2&mode=follow&method=dijkstra", "puzzle=pascal"]);
    draft.edit(Edit::Rework(0, options_of("puzzle=hanoi&discs=3"))).unwrap();
    let kept = ["puzzle", "title", "weight", "vary", "method"].map(|name| draft.tasks()[0].get(name));
    assert_eq!(kept, [Some("hanoi"), Some("Mine"), Some("2"), Some("fair"), None]);
}

#[test]
fn an_editing_outlasts_its_page_and_follows_its_task_until_it_is_cancelled() {
    let storage = empty();
    let mut draft = draft_of(&["puzzle=hanoi", "puzzle=flags", "puzzle=pascal"]);
    draft.start_editing(2);
    let key = draft.bench_key();
    draft.edit(Edit::Swap(1)).unwrap();
    draft.edit(Edit::Remove(0)).unwrap();
    draft.start_editing(1);
    assert!(!draft.can_undo());
    draft.keep("visit", &storage);

    let mut draft = Draft::open(&Options::default(), "next visit", &storage).unwrap();
    assert_eq!(draft.edited().map(|(place, task)| (place, task.get("puzzle"))), Some((0, Some("pascal"))));
    assert_eq!(draft.bench_key(), key);
    draft.stop_editing();
    draft.start_editing(0);
    assert_ne!(draft.bench_key(), key);
    draft.edit(Edit::Remove(0)).unwrap();
    assert_eq!(draft.edited(), None);
}

#[test]
fn a_board_that_opens_again_with_a_changed_position_is_not_taken_for_untouched() {
    let offers = |tasks: [&str; 2]| tasks.map(|task| Offer { title: String::new(), task: Ok(options_of(task)) });
    let (first, changed) = (offers(["n=5", "n=5&mode=count"]), offers(["n=7", "n=7&mode=count"]));
    let edited = options_of("puzzle=fibonacci&n=5&mode=count&title=Calls");
    let mut choices = Choices::new(Some(&edited));
    choices.meet(&first, Some(&edited));
    assert_eq!(choices.task(&first, Some(&edited)).unwrap().unwrap(), edited);

    choices.choose_puzzle("hanoi");
    choices.choose_puzzle("fibonacci");
    choices.meet(&changed, Some(&edited));
    let task = choices.task(&changed, Some(&edited)).unwrap().unwrap();
    assert_eq!((task.get("n"), task.get("mode")), (Some("7"), Some("count")));
}

#[test]
fn a_draft_outlasts_its_tab_and_another_sets_link() {
    let storage = empty();
    let mut mine = draft_of(&["puzzle=knight&size=5"]);
    mine.keep("first visit", &storage);
    assert_eq!(Draft::open(&Options::default(), "next", &storage).unwrap().to_options(), mine.to_options());
    let mut other = Draft::open(&options_of("1.puzzle=flags"), "later", &storage).unwrap();
    assert_eq!(puzzles(&other), ["flags"]);
    other.undo();
    assert_eq!(puzzles(&other), ["knight"]);
}

#[test]
fn tasks_are_described_in_words() {
    for (task, words) in [
        ("puzzle=hanoi", "Hanoi, 4 discs, solve in 15"),
        ("puzzle=hanoi&discs=3&pegs=4&mode=output", "Hanoi, 3 discs, 4 pegs, solve in 5 with a program’s output"),
        ("puzzle=flags&flags=rwb&mode=follow&method=dijkstra", "Flags, 3 flags, follow “Dijkstra”"),
        ("puzzle=knight&size=8&start=a1&target=h8", "Knight, 8×8, from a1, to h8, solve in 6"),
        ("puzzle=knight&size=6&closed=true", "Knight, 6×6, find a closed tour"),
        ("puzzle=pascal&blanks=4,1 4,2", "Pascal, down to row 4, fill in 2 cells"),
        ("puzzle=fibonacci&n=5&mode=count", "Fibonacci, F(5), count the calls"),
        ("puzzle=flags&mode=program", "Flags, write a program"),
    ] {
        assert_eq!(described(task, Lang::En), words);
        assert!(!described(task, Lang::Hant).contains('='));
    }
}

#[test]
fn a_new_task_is_drawn_fairly() {
    for drawn in draws("puzzle=hanoi&discs=5") {
        let is_tower = |name| drawn.get(name).is_none_or(|pegs| pegs.chars().all(|peg| pegs.starts_with(peg)));
        assert!(is_tower("start") && is_tower("goal"), "{drawn:?}");
    }
    for drawn in draws("puzzle=knight&size=5&start=a1") {
        assert!(["a1", "a5", "e1", "e5"].contains(&drawn.get("start").unwrap()));
    }
    let choose = |row: u64, col: u64| (0..col).fold(1, |product, step| product * (row - step) / (step + 1));
    for drawn in draws("puzzle=pascal&row=12&col=2") {
        let cells = drawn.get("blanks").unwrap().split(' ').map(|cell| cell.split_once(',').unwrap());
        assert_eq!(cells.map(|(row, col)| choose(row.parse().unwrap(), col.parse().unwrap())).max(), Some(66));
    }
}

#[test]
fn the_ready_made_sets_open_in_the_builder_and_the_lectures_are_the_manuals() {
    for set in &READY_SETS {
        assert_eq!(Draft::open(&set.options(Lang::Hans), "visit", &empty()).unwrap().tasks().len(), 3);
        assert_eq!(set.descriptions(Lang::En).count(), 3);
    }
    let manual = std::fs::read_to_string("docs/teaching.md").unwrap();
    for lecture in &LECTURES {
        let options = lecture.options().without("conceal");
        let is_its = |line: &str| options.iter().all(|(name, value)| line.contains(&format!("{name}={value}")));
        assert!(manual.lines().any(is_its), "{options:?}");
    }
}

#[test]
fn a_draft_that_another_takes_the_place_of_stays_on_the_device() {
    let storage = empty();
    let mut mine = draft_of(&["puzzle=hanoi"]);
    mine.keep("first visit", &storage);
    mine.edit(Edit::Copy(0)).unwrap();
    mine.keep("first visit", &storage);
    assert_eq!(earlier_drafts(&storage), []);

    let mut other = Draft::open(&options_of("1.puzzle=flags"), "second visit", &storage).unwrap();
    other.retitle(None, "Week 4");
    other.keep("second visit", &storage);
    assert_eq!(earlier_drafts(&storage), [mine.to_options()]);

    let week_four = other.to_options();
    other.edit(Edit::Open(mine.to_options())).unwrap();
    other.keep("second visit", &storage);
    assert_eq!((newest_draft(&storage), earlier_drafts(&storage)), (mine.to_options(), vec![week_four]));
}

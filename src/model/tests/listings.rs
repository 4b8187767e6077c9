//! The listing is what runs. Each one, as the page shows it, is run by a real toolchain and held to its twin.

use crate::engine::transcript::Printed;
use crate::engine::{Choice, Count, Options, Puzzle, mark, work::finish};
use crate::model::Language;
use crate::model::lines::{Event, Execution, Line};
use crate::numbers::Formula;
use crate::puzzles::pascal::explore::run as pascal_run;
use crate::puzzles::{fibonacci, flags::Rope, hanoi::Hanoi, knight::Knight, pascal};
use crate::teaching::code::Coded;
use crate::teaching::code::{Listing, Source};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The lines that are outside the method, or have no name.
const SET_UP: [&str; 7] = ["", "run", "taken", "size", "flags", "start", "goal"];

/// Runs main.py, and writes each event in the functions whose first lines are its arguments.
const PYTHON_TRACER: &str = r#"
import sys
traced, last = set(map(int, sys.argv[1:])), None
def trace(frame, event, _):
    global last
    if frame.f_code.co_firstlineno not in traced or frame.f_code.co_name[0] == "<":
        return None
    if event != "return" or last != (frame, "line"):
        print(event, frame.f_lineno, file=sys.stderr)
    last = (frame, event)
    return trace
code = compile(open("main.py").read(), "main.py", "exec")
sys.settrace(trace)
exec(code, {})
"#;

#[test]
fn hanoi() {
    played::<Hanoi>("recursive", &["start=BBBB&goal=AAAA", "start=CC&goal=CC"]);
    played::<Hanoi>("tower-first", &["start=CCCBB&goal=CACBC", "start=ABCABCA&goal=BBACCAA", "start=AB&goal=AB"]);
}

#[test]
fn flags() {
    for method in ["dijkstra", "one-pass"] {
        played::<Rope>(method, &["", "flags=rrbwrr&order=wbr"]);
    }
}

#[test]
fn knight() {
    let setups =
        ["size=5&start=a1", "size=3x4&start=a2", "size=3&start=a1&blocked=b2&closed", "size=3x4&start=a1&closed"];
    played::<Knight>("backtrack", &setups);
    played::<Knight>("warnsdorff", &["size=8&start=f5", "size=6x5&start=a1&blocked=f5,f4&moves=b3,c5"]);
}

#[test]
fn pascal() {
    for (&(_, method), (row, col)) in
        pascal_run::Method::NAMED.iter().flat_map(|method| [(method, (7, 3)), (method, (0, 0))])
    {
        let run = pascal_run::Run { method, target: pascal::Cell { row, col } };
        let (listing, execution) =
            (pascal::explore::lessons::code::listing(run), pascal::explore::lessons::code::execution(run));
        hold(&listing, &*execution, run.steps(), &|printed| {
            assert_eq!(printed.trim(), Formula::Binomial(row, col).brief(20));
        });
    }
}

#[test]
fn fibonacci() {
    for (&(_, method), n) in fibonacci::Method::NAMED.iter().flat_map(|method| [(method, 10), (method, 0)]) {
        let run = fibonacci::Run { n, method };
        let (listing, execution) =
            (fibonacci::explore::lessons::code::listing(run), fibonacci::explore::lessons::code::execution(run));
        hold(&listing, &*execution, run.steps(), &|printed| {
            assert_eq!(printed.trim(), Formula::Fibonacci(n).brief(20))
        });
    }
}

/// The checker reads what the listing printed, and must find the method's moves in it.
fn played<P: Coded + Printed>(method: &str, queries: &[&str]) {
    let method: P::Method = Options::from([("method", method)]).choice("method").unwrap();
    for query in queries {
        let options: Options = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, ""))).collect();
        let earlier = P::parse_moves(options.get("moves").unwrap_or_default()).unwrap();
        let start = P::from_options(&options).unwrap().record(earlier.clone()).position_at(Count::MAX);
        let run = start.walk_through(method).unwrap();
        let moves = [earlier, run.list(0..Count::MAX)].concat();
        hold(&start.listing(method).unwrap(), &*P::execution(method, &run).unwrap(), run.length(), &|printed| {
            let given = options.clone().with("base", if P::NAME == Rope::NAME { "0" } else { "" });
            let read = finish(mark::<P>(&given, printed)).map(|marks| marks.replay.moves).unwrap_or_default();
            assert_eq!(read, moves, "{query}\n{printed}");
        });
    }
}

fn hold(listing: &Listing, execution: &(dyn Execution + 'static), steps: Count, check_output: &dyn Fn(&str)) {
    assert_eq!(execution.outline(Count::MAX).steps, steps);
    let name = |line| if let Line::Named(name) = line { name } else { panic!("a line with no name") };
    let moments = (1..execution.length()).map(|index| execution.outline(index));
    let events: Vec<(Event, &str)> = moments.map(|moment| (moment.event, name(moment.line))).collect();
    for &(_, language) in Language::NAMED {
        let source = listing.source(language);
        let number = |name| source.find(Line::Named(name)).unwrap_or_else(|| panic!("no @{name} in {language:?}")) + 1;
        let expected: Vec<String> = if language == Language::Python {
            events.iter().map(|&(event, name)| format!("{event:?} {}", number(name)).to_lowercase()).collect()
        } else {
            let is_told = |&&(event, name): &&(Event, &'static str)| {
                is_statement(&source.0[number(name) - 1].0) && event == Event::Line
            };
            events.iter().filter(is_told).map(|(_, name)| name.to_string()).collect()
        };
        let Some((printed, told)) = run(&source, language) else { continue };
        assert_eq!(told.lines().collect::<Vec<_>>(), expected, "{}", source.text());
        check_output(&printed);
    }
}

/// Whether another statement could stand before it, and would run just as often.
fn is_statement(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("if ") || line.ends_with(';')
}

/// What it printed, and the lines that it told of. `None` if there is no toolchain, which CI does not allow.
fn run(source: &Source, language: Language) -> Option<(String, String)> {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let folder =
        std::env::temp_dir().join(format!("algoplay-{}-{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed)));
    let telling = |(line, name): &(String, &str)| match language {
        _ if SET_UP.contains(name) => line.clone(),
        Language::Java if is_statement(line) => format!("System.err.println(\"{name}\"); {line}"),
        Language::C if is_statement(line) => format!("fputs(\"{name}\\n\", stderr); {line}"),
        _ => line.clone(),
    };
    let functions = (1..).zip(&source.0).filter(|(_, (line, name))| line.starts_with("def ") && !name.is_empty());
    let functions: Vec<String> = functions.map(|(number, _)| format!("{number}")).collect();
    let command = match language {
        Language::Python => format!("python3 trace.py {}", functions.join(" ")),
        Language::Java => "java -XX:TieredStopAtLevel=1 Main.java".into(),
        Language::C => "cc -std=c11 -Wall -Werror main.c -o main && ./main".into(),
    };
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("trace.py"), PYTHON_TRACER).unwrap();
    std::fs::write(
        folder.join(language.file_name()),
        source.0.iter().map(telling).collect::<Vec<_>>().join("\n") + "\n",
    )
    .unwrap();
    let output = Command::new("sh").args(["-c", &command]).current_dir(&folder).output().unwrap();
    std::fs::remove_dir_all(&folder).unwrap();
    const NOT_FOUND: i32 = 127;
    if output.status.code() == Some(NOT_FOUND) && std::env::var("ALGOPLAY_NO_SKIPS").is_err() {
        eprintln!("Skipped, since it is not installed: {command}");
        return None;
    }
    let [printed, told] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{told}\n{}", source.text());
    Some((printed, told))
}

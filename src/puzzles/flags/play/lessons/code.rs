//! The two textbook methods as code: the twin of the files in listings/flags/, and their invariant.

use crate::engine::{Plan, Puzzle};
use crate::model::blocks::{ListStyle, Span};
use crate::model::lines::{Execution, Value};
use crate::model::play::Scene;
use crate::model::{Block, Env};
use crate::puzzles::flags::play::{pointers, steps as words, swatch, words::colour};
use crate::puzzles::flags::{Method, Rope};
use crate::teaching::code::{Coded, Flow, Listing, Tracer, sources, traced};
use std::rc::Rc;

impl Coded for Rope {
    fn method_to_show(&self) -> Option<Method> {
        self.check_method(Method::Dijkstra).is_ok().then_some(Method::Dijkstra)
    }

    fn listing(&self, method: Method) -> Option<Listing> {
        let sources = match method {
            Method::Optimal => return None,
            Method::Dijkstra => sources!("flags/dijkstra"),
            Method::OnePass => sources!("flags/one-pass"),
        };
        let ranks: Vec<String> = self.ranks().iter().map(u8::to_string).collect();
        Some(Listing::new(sources).with("flags", &[&ranks.join(", ")]))
    }

    fn execution(method: Method, run: &Plan<Rope>) -> Option<Rc<dyn Execution>> {
        let rope = run.position_at(0);
        (method != Method::Optimal).then(|| traced(move |tracer| sort(tracer, &rope, method)))
    }

    fn figures(scene: &Scene<Rope>, env: &Env) -> Vec<Block> {
        let (&[first, middle, last], Some(_)) = (scene.position.order(), pointers(scene)) else { return Vec::new() };
        let stretch = |slice: &str, rank: u8, colour| {
            vec![Span::Text(format!("{slice} = ")), swatch(colour, env.lang), Span::Strong(format!(" {rank}"))]
        };
        let stretches = vec![
            stretch("a[:lo]", 0, first),
            stretch("a[lo:i]", 1, middle),
            vec![Span::text("a[i:hi+1] = "), Span::Strong("?".into())],
            stretch("a[hi+1:]", 2, last),
        ];
        vec![Block::Section(words::invariant(env.lang), vec![Block::List(ListStyle::Variables, stretches)])]
    }
}

fn sort(tracer: &mut Tracer, rope: &Rope, method: Method) -> Flow {
    let mut a = rope.ranks();
    let name = |rank: u8, lang| colour(rope.order()[usize::from(rank)], lang);
    // `end` is one past the listing's `hi`.
    let (mut lo, mut i, mut end) = (0, 0, a.len());
    let show = |tracer: &mut Tracer, lo: usize, i: usize, end: usize| {
        tracer.set("lo", Value::number(lo));
        tracer.set("i", Value::number(i));
        tracer.set("hi", Value::Number(end as i128 - 1));
    };
    tracer.call("sort", &[("a", Value::text("flags"))], &|lang| {
        words::called(lang, name(0, lang), name(1, lang), name(2, lang))
    })?;
    show(tracer, lo, i, end);
    tracer.line("begin", &|lang| words::nothing_seen(lang).into())?;
    while i < end {
        let rank = a[i];
        let look = |lang| words::looks_at(lang, i, rank, name(rank, lang));
        tracer.line("loop", &|lang| words::still_unseen(lang, end - i))?;
        tracer.line("first", &look)?;
        if rank == 0 {
            a.swap(lo, i);
            tracer.midway("low", &|lang| words::goes_left(lo == i, name(0, lang), lang))?;
            lo += 1;
            i += 1;
            show(tracer, lo, i, end);
            tracer.line("grow", &|lang| words::both_advance(lang, name(0, lang)))?;
            continue;
        }
        tracer.line("middle", &look)?;
        if rank == 1 {
            i += 1;
            show(tracer, lo, i, end);
            tracer.step();
            tracer.line("pass", &|lang| words::stays(lang, name(1, lang)))?;
            continue;
        }
        if method == Method::OnePass {
            loop {
                let look = |lang| words::looks_at(lang, end - 1, a[end - 1], name(a[end - 1], lang));
                tracer.line("settled", &look)?;
                if end - 1 == i || a[end - 1] != 2 {
                    break;
                }
                end -= 1;
                show(tracer, lo, i, end);
                tracer.step();
                tracer.line("skip", &|lang| words::skips(lang, name(2, lang)))?;
            }
        }
        a.swap(i, end - 1);
        tracer.midway("high", &|lang| words::goes_right(i == end - 1, name(2, lang), lang))?;
        end -= 1;
        show(tracer, lo, i, end);
        tracer.line("shrink", &|lang| words::i_stays(lang, name(2, lang)))?;
    }
    tracer.last_line("loop", &|lang| words::all_seen(lang).into())
}

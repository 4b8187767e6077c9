use algoplay::engine::ErrorCode;
use algoplay::numbers::{MachineType, UBig, fibonacci, fibonacci_digits};
use algoplay::puzzles::fibonacci::{Method, Phase, Run};

#[test]
fn values_and_their_lengths_agree_with_addition() {
    let (mut current, mut next) = (UBig::ZERO, UBig::ONE);
    for n in 0..3000 {
        assert_eq!(
            (fibonacci(n).unwrap(), fibonacci_digits(n)),
            (current.clone(), current.to_string().len() as u64),
            "n = {n}"
        );
        (current, next) = (next.clone(), current + next);
    }
    assert_eq!(fibonacci(10_000_001).unwrap_err().code, ErrorCode::Limit);
}

#[test]
fn machine_types_give_out_where_they_are_known_to() {
    let first_failure = |machine: MachineType| (0..100).find(|&n| !machine.holds(&fibonacci(n).unwrap()));
    assert_eq!(MachineType::ALL.map(first_failure), [Some(47), Some(79), Some(94)]);
}

/// Really makes the calls, and logs the stack as each begins and returns.
fn call(n: u8, table: &mut Option<Vec<u8>>, stack: &mut Vec<u8>, log: &mut Vec<(Vec<u8>, Phase)>) {
    stack.push(n);
    log.push((stack.clone(), Phase::Running));
    if n > 1 && !table.as_ref().is_some_and(|table| table.contains(&n)) {
        call(n - 1, table, stack, log);
        call(n - 2, table, stack, log);
        table.iter_mut().for_each(|table| table.push(n));
    }
    log.push((stack.clone(), Phase::Returned));
    stack.pop();
}

#[test]
fn computed_steps_are_those_of_a_real_run() {
    for (n, method) in (0..14).flat_map(|n| [(n, Method::Recursive), (n, Method::Memo)]) {
        let (run, mut log, mut begun) = (Run { n: n.into(), method }, Vec::new(), 0);
        call(n, &mut (method == Method::Memo).then(Vec::new), &mut Vec::new(), &mut log);
        assert_eq!(run.steps(), log.len() as u128);
        for (step, (arguments, phase)) in (1..).zip(log) {
            let (root, stack) = (run.root().unwrap(), run.root().unwrap().stack(step));
            begun += u128::from(phase == Phase::Running);
            assert_eq!(stack.iter().map(|call| call.n).collect::<Vec<_>>(), arguments);
            assert_eq!((stack[stack.len() - 1].phase(step), root.begun(step)), (phase, begun));
        }
    }
}

#[test]
fn the_longest_runs_can_be_read_anywhere() {
    let recursive = Run { n: 90, method: Method::Recursive };
    assert_eq!(recursive.work(), 2 * 4_660_046_610_375_530_309 - 1);
    assert_eq!(recursive.root().unwrap().stack(recursive.steps() - 1).len(), 2);
    let doubling = Run { n: 10_000_000, ..recursive };
    assert_eq!((doubling.steps(), doubling.index_after(1), doubling.index_after(24)), (24, 1, 10_000_000));
}

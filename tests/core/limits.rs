use crate::{row, run};
use predict_the_winner::{
    Count, InputError, Method, Range, Row, Unfold, limits, parse, solve, trace,
};

#[test]
fn the_largest_row_stays_exact_in_every_method() {
    let nums = [limits::MAGNITUDE - 4, -1, 3];
    for method in Method::ALL.into_iter().filter(|method| method.about().sound) {
        assert_eq!(
            run(&nums, method).frames().last().unwrap().result.unwrap().margin,
            limits::MAGNITUDE - 8
        );
    }
    assert_eq!(solve(&row(&[-limits::MAGNITUDE])).margin, -limits::MAGNITUDE);
}

#[test]
fn larger_numbers_are_refused() {
    for nums in [&[limits::MAGNITUDE, -1][..], &[i64::MIN], &[1, i64::MAX, i64::MAX]] {
        assert!(matches!(Row::new(nums), Err(InputError::TooLarge { .. })));
    }
}

#[test]
fn longer_rows_are_refused() {
    assert!(Row::new(vec![0; limits::ROW]).is_ok());
    assert_eq!(Row::new(vec![0; limits::ROW + 1]), Err(InputError::TooLong { limit: limits::ROW }));
    assert_eq!(
        parse(&"0 ".repeat(limits::ROW + 9)),
        Err(InputError::TooLong { limit: limits::ROW })
    );
}

#[test]
fn a_refused_trace_says_what_it_would_take_and_what_works() {
    let refusal = |n, method| match trace(&row(&vec![1; n]), method) {
        Err(InputError::TooLongToTrace { work, instead, .. }) => (work, instead),
        _ => panic!("not refused"),
    };
    assert_eq!(refusal(41, Method::Recursion), (((1 << 41) - 1).into(), Some(Method::Memo)));
    assert_eq!(refusal(100, Method::Minimax).0, Count::Series { base: 4, exponent: 50, less: 0 });
    assert_eq!(refusal(10_001, Method::Diagonal), (50_015_001.into(), None));
}

#[test]
fn no_step_or_window_panics() {
    for method in Method::ALL {
        for nums in [&[3][..], &[3, -1], &[3, -1, 4, 1, 5]] {
            let run = run(nums, method);
            assert!(run.frame(run.step_count()).is_err());
            for step in (0..=run.step_count()).chain([u64::MAX]) {
                for far in [0, 2, usize::MAX] {
                    assert!(run.cells(step, far..usize::MAX, 0..far).len() <= 15);
                    assert!(run.slots(step, 0..far).len() <= 5);
                    assert!(!run.coins(step, Range::new(far, 1), far).is_empty());
                    assert!(run.stack(step, far).items.len() <= 5);
                    assert!(
                        run.tree(step, Unfold { whole: far as u64, callers: far, opened: &[step] })
                            .nodes
                            .len()
                            <= 31
                    );
                }
                assert_eq!(run.next_use(step, predict_the_winner::Line::Start), Some(0));
            }
        }
    }
}

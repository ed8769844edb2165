use crate::{plain, row, rows, run, seeded};
use predict_the_winner::{
    InputError, Method, Order,
    lab::{Expected, Fault, Field, FormulaError, Goal, Recurrence, Verdict},
};
use proptest::prelude::*;

const STANDARD: &str = "max(nums[i] - dp[i+1][j], nums[j] - dp[i][j-1])";

fn recurrence(base: &str, step: &str) -> Recurrence {
    Recurrence::new(base, step, Order::Diagonal).unwrap()
}

fn answer(recurrence: &Recurrence, nums: &[i64]) -> i64 {
    recurrence.trace(&row(nums), None).unwrap().frames().last().unwrap().result.unwrap().margin
}

#[test]
fn lines_from_real_solutions_mean_the_same() {
    for line in [
        "dp[i][j] = Math.max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1]);",
        "  dp[l][r]=std::max({a[l]-dp[l+1][r],a[r]-dp[l][r-1]}); // best",
        "dp[left][right] = max([piles[left] - dp[left+1][right], piles[right] - dp[left][right-1]])  # best",
        "return max(arr[i] − f[i+1][j]，arr[j] − f[i][j−1])；",
    ] {
        assert_eq!(
            recurrence("dp[i][i] = nums[i];", line),
            recurrence("nums[i]", STANDARD),
            "{line}"
        );
    }
    assert_eq!(
        recurrence("1 if i == j else len(nums)", "0"),
        recurrence("i === j ? 1LL : nums.length", "0")
    );
    assert_eq!(answer(&recurrence("0", "sum(nums[i:j+1]) + sum(i + 1, j)"), &[1, 10, 100]), 221);
}

fn refusal(text: &str) -> (usize, Expected) {
    match Recurrence::new("nums[i]", text, Order::Diagonal) {
        Err(FormulaError::Syntax { column, expected, .. }) => (column, expected),
        other => panic!("{text} gave {other:?}"),
    }
}

#[test]
fn a_name_that_is_not_clearly_an_index_gets_no_verdict() {
    for (text, column) in [
        ("dp[i][j] = max(left, right)", 16),
        ("max(left, right)", 5),
        ("return max([l, r])", 13),
        ("max(nums[left] - l, nums[right] - r)", 18),
        ("max(nums[i] - left, nums[j] - right)", 15),
        ("max(nums[i] - dp[l][j], nums[j] - dp[i][r])", 18),
        ("dp[l][r] = max(nums[i] - dp[i+1][j], nums[j] - dp[i][j-1])", 21),
    ] {
        assert_eq!(refusal(text), (column, Expected::Index), "{text}");
    }
    assert_eq!(refusal("dp[i][j] = nums[i] - f[i+1][j]"), (22, Expected::SameArray));
    assert_eq!(refusal("nums[i] - a[j]"), (11, Expected::SameArray));
}

#[test]
fn the_left_side_says_which_name_is_which_end() {
    let verdict = |text: &str| recurrence("dp[j][j] = nums[j]", text).check(Goal::Lead).verdict;
    let swapped = "dp[j][i] = max(nums[j] - dp[j+1][i], nums[i] - dp[j][i-1])";
    assert_eq!(verdict(swapped), Verdict::Agrees);
    assert_eq!(verdict(&format!("dp[j][i] = {STANDARD}")), Verdict::ReadsUnfilled);
    for left in ["dp[i][i]", "dp[i][i + len]", "dp[l][i]", "dp[k][i]", "dp[0][n-1]"] {
        assert_eq!(refusal(&format!("{left} = {STANDARD}")), (1, Expected::OwnCell), "{left}");
    }
}

#[test]
fn a_comment_ends_with_its_line_and_is_never_a_division() {
    for divisor in ["2", "2 # half", "(j - i)", "n", "k", "MOD", "len(nums)", "-1"] {
        let text = format!("{STANDARD} // {divisor}");
        assert_eq!(refusal(&text), (STANDARD.len() + 2, Expected::NoDivision), "{text}");
    }
    for comment in ["; // 2 ways", " // best", " // max of both", " // 取较大值", " # 1 // 2"] {
        assert_eq!(recurrence("0", &format!("{STANDARD}{comment}")), recurrence("0", STANDARD));
    }
    let wrapped = "// 2 ends\r\nmax(nums[i] - dp[i+1][j], // take left\n nums[j] - dp[i][j-1])";
    assert_eq!(recurrence("0", wrapped), recurrence("0", STANDARD));
    let check = recurrence("nums[i]", &format!("{STANDARD} # best\n + 1")).check(Goal::Lead);
    assert_eq!(check.verdict, Verdict::Differs);
}

#[test]
fn a_bound_that_the_judges_numbers_pass_is_found() {
    for (bounded, row) in [
        (format!("max(-10000, {STANDARD})"), vec![0, 10_001, 0]),
        (format!("min(999999999, {STANDARD})"), vec![1_000_000_000, 0]),
    ] {
        let mut found = recurrence("nums[i]", &bounded).check(Goal::Lead).counterexample.unwrap();
        let mut row = row;
        found.sort();
        row.sort();
        assert_eq!(found, row, "{bounded}");
    }
}

#[test]
fn the_three_right_forms_agree() {
    let two_moves =
        "max(nums[i] + min(dp[i+2][j], dp[i+1][j-1]), nums[j] + min(dp[i+1][j-1], dp[i][j-2]))";
    for (step, goal) in [
        (STANDARD, Goal::Lead),
        ("sum(i, j) - min(dp[i+1][j], dp[i][j-1])", Goal::Total),
        (two_moves, Goal::Total),
    ] {
        for order in [Order::Diagonal, Order::Rows, Order::Columns] {
            assert_eq!(
                Recurrence::new("nums[i]", step, order).unwrap().check(goal).verdict,
                Verdict::Agrees
            );
        }
    }
}

/// A broken recurrence as text, and as code on both coins, both cells and the range's length.
type Broken = (&'static str, fn(i64, i64, i64, i64, usize) -> i64, bool);

const BROKEN: [Broken; 6] = [
    (
        "max(nums[i] + dp[i+1][j], nums[j] + dp[i][j-1])",
        |a, b, below, beside, _| (a + below).max(b + beside),
        false,
    ),
    (
        "max(nums[i] - dp[i][j-1], nums[j] - dp[i+1][j])",
        |a, b, below, beside, _| (a - beside).max(b - below),
        false,
    ),
    (
        "nums[i] >= nums[j] ? nums[i] - dp[i+1][j] : nums[j] - dp[i][j-1]",
        |a, b, below, beside, _| if a >= b { a - below } else { b - beside },
        false,
    ),
    (
        "max(abs(nums[i]) - dp[i+1][j], nums[j] - dp[i][j-1])",
        |a, b, below, beside, _| (a.abs() - below).max(b - beside),
        true,
    ),
    (
        "max(min(nums[i], 50) - dp[i+1][j], nums[j] - dp[i][j-1])",
        |a, b, below, beside, _| (a.min(50) - below).max(b - beside),
        false,
    ),
    (
        "j - i > 5 ? 0 : max(nums[i] - dp[i+1][j], nums[j] - dp[i][j-1])",
        |a, b, below, beside, length| if length > 6 { 0 } else { (a - below).max(b - beside) },
        false,
    ),
];

#[test]
fn each_counterexample_really_fails_and_no_shorter_row_does() {
    for (text, code, only_negative) in BROKEN {
        let fails = |nums: &[i64]| {
            let mut dp = plain::table(nums);
            for length in 2..=nums.len() {
                for (i, j) in (0..=nums.len() - length).map(|i| (i, i + length - 1)) {
                    dp[i][j] = code(nums[i], nums[j], dp[i + 1][j], dp[i][j - 1], length);
                }
            }
            dp != plain::table(nums)
        };
        let check = recurrence("nums[i]", text).check(Goal::Lead);
        let (nums, failure) = (check.counterexample.unwrap(), check.failure.unwrap());
        assert!(check.verdict == Verdict::Differs && fails(&nums), "{text}");
        assert!(
            check.searched.rows().iter().all(|row| row.len() >= nums.len() || !fails(row)),
            "{text}"
        );
        assert!(
            matches!(failure.fault, Fault::Differs { right, .. } if right == plain::table(&nums)[failure.cell.i][failure.cell.j])
        );
        assert_eq!(check.only_negative, only_negative, "{text}");
    }
    assert_eq!(
        recurrence("nums[i]", BROKEN[4].0).check(Goal::Lead).counterexample,
        Some(vec![51, 0])
    );
}

#[test]
fn a_bad_read_is_reported_with_the_orders_that_work() {
    for (order, unfilled) in [
        (Order::RowsTopDown, Fault::Unfilled { i: 1, j: 2 }),
        (Order::ColumnsReversed, Fault::Unfilled { i: 0, j: 1 }),
    ] {
        let check = Recurrence::new("nums[i]", STANDARD, order).unwrap().check(Goal::Lead);
        assert_eq!(
            (check.verdict, check.failure.unwrap().fault),
            (Verdict::ReadsUnfilled, unfilled)
        );
        assert_eq!(check.working_orders, [Order::Diagonal, Order::Rows, Order::Columns]);
    }
    for (step, fault) in [
        ("dp[i-1][j]", Fault::OutsideTable { i: -1, j: 1 }),
        ("dp[i+3][j]", Fault::OutsideTable { i: 3, j: 1 }),
        ("dp[i][j]", Fault::Unfilled { i: 0, j: 1 }),
        ("nums[n]", Fault::OutsideRow { index: 2 }),
        ("sum(0, 4294967296)", Fault::OutsideRow { index: 1 << 32 }),
    ] {
        let check = recurrence("nums[i]", step).check(Goal::Lead);
        assert_eq!(
            (check.verdict, check.failure.unwrap().fault, check.working_orders),
            (Verdict::ReadsUnfilled, fault, vec![])
        );
    }
}

#[test]
fn overflow_is_reported_and_its_cell_stays_empty() {
    let squares = recurrence("nums[i]", "dp[i+1][j] * dp[i][j-1]");
    let nums = row(&[1 << 20; 3]);
    let stop = squares.report(&nums, None).unwrap().stop.unwrap();
    assert_eq!((stop.step, stop.fault), (6, Fault::Overflow));
    let run = squares.trace(&nums, None).unwrap();
    assert_eq!((run.frame(6).unwrap().write, run.cells(7, 0..1, 2..3)[0].value), (None, None));
}

#[test]
fn other_range_recurrences_run() {
    assert_eq!(
        answer(
            &recurrence("0", "max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])"),
            &[5, 3, 1, 4, 2]
        ),
        6
    );
    assert_eq!(
        answer(
            &recurrence("1", "nums[i] == nums[j] ? dp[i+1][j-1] + 2 : max(dp[i+1][j], dp[i][j-1])"),
            &[2, 2, 2, 1, 2]
        ),
        4
    );
}

#[test]
fn workings_show_the_real_numbers() {
    let report = recurrence("nums[i]", STANDARD).report(&row(&[1, -5]), None).unwrap();
    assert_eq!(report.workings, ["1", "−5", "max(1 − (−5), −5 − 1)"]);
    let negated = recurrence("nums[i]", "-dp[i][j-1] + -nums[i] + -nums[j]");
    assert_eq!(negated.report(&row(&[10, -5]), None).unwrap().workings[2], "−10 + (−10) + −(−5)");
}

#[test]
fn a_syntax_error_has_its_place_and_what_was_expected() {
    for (text, column, expected) in [
        ("", 1, Expected::Value),
        ("1 + * 2", 5, Expected::Value),
        ("max(1, 2", 9, Expected::ClosingParenthesis),
        ("max(1)", 6, Expected::Comma),
        ("dp[i] + 1", 7, Expected::OpeningSquare),
        ("nums[i)", 7, Expected::ClosingSquare),
        ("1 + alert(1)", 5, Expected::KnownName),
        ("i ? 1", 6, Expected::Colon),
        ("1 if i", 7, Expected::Else),
        ("分 + 1", 1, Expected::Value),
        ("（1） 2", 5, Expected::Operator),
        ("4 / 2", 3, Expected::NoDivision),
        ("9007199254740992", 1, Expected::SmallerNumber),
        (&"(".repeat(400), 33, Expected::LessNesting),
        (&"-".repeat(400), 33, Expected::LessNesting),
    ] {
        assert_eq!(
            Recurrence::new("0", text, Order::Rows),
            Err(FormulaError::Syntax { field: Field::Recurrence, column, expected }),
            "{text}"
        );
    }
}

#[test]
fn long_formulas_and_rows_are_refused() {
    assert!(matches!(
        Recurrence::new(&"1+".repeat(999), "0", Order::Rows),
        Err(FormulaError::FormulaTooLong { field: Field::Base, .. })
    ));
    assert!(matches!(
        recurrence("0", "0").trace(&row(&[0; 41]), None),
        Err(InputError::TooLongForExercise { .. })
    ));
}

/// Text with only the brackets that it needs, its precedence, and its value on the row 5.
fn formulas() -> impl Strategy<Value = (String, u8, i128)> {
    let named = prop::sample::select(
        &[("i", 0), ("n", 1), ("nums[j]", 5), ("sum(i, j)", 5), ("dp[1][0]", 0)][..],
    );
    let leaf = prop_oneof![
        (0..9i128).prop_map(|k| (k.to_string(), 5, k)),
        named.prop_map(|(text, value)| (text.into(), 5, value))
    ];
    leaf.prop_recursive(3, 16, 3, |inner| {
        (0..9, inner.clone(), inner.clone(), inner).prop_map(|(kind, a, b, c)| {
            let at = |(text, level, _): &(String, u8, i128), least| {
                if *level < least { format!("({text})") } else { text.clone() }
            };
            let infix = |sign, level, value| {
                (format!("{} {sign} {}", at(&a, level), at(&b, level + 1)), level, value)
            };
            match kind {
                0 => infix("+", 3, a.2 + b.2),
                1 => infix("-", 3, a.2 - b.2),
                2 => infix("*", 4, a.2 * b.2),
                3 => infix("<=", 2, (a.2 <= b.2).into()),
                4 => infix("!=", 1, (a.2 != b.2).into()),
                5 => (format!("-{}", at(&a, 5)), 5, -a.2),
                6 => {
                    (format!("max({}, abs({}), {})", a.0, b.0, c.0), 5, a.2.max(b.2.abs()).max(c.2))
                }
                7 => (format!("min({},{})", a.0, b.0), 5, a.2.min(b.2)),
                _ => (
                    format!("{} ? {} : {}", at(&a, 1), b.0, c.0),
                    0,
                    if a.2 != 0 { b.2 } else { c.2 },
                ),
            }
        })
    })
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_formula_and_its_workings_have_the_value_of_plain_arithmetic((text, _, value) in formulas()) {
        let formula = recurrence(&text, "0");
        prop_assert_eq!(i128::from(answer(&formula, &[5])), value);
        let worked = formula.report(&row(&[5]), None).unwrap().workings.remove(0);
        prop_assert_eq!(i128::from(answer(&recurrence(&worked, "0"), &[5])), value);
    }

    #[test]
    fn any_text_runs_or_is_refused_at_a_place_in_it(text in r"(dp|nums|max|sum|if|else|std::|[-+*?:()\[\]{},;=<ijn19 分.#]){0,12}") {
        match Recurrence::new(&text, &text, Order::Columns) {
            Ok(formula) => prop_assert_eq!(formula.trace(&row(&[3, -1, 2]), None).unwrap().frames().count(), 8),
            Err(error) => prop_assert!(matches!(error, FormulaError::Syntax { column, .. } if column <= text.chars().count() + 1), "{}", error),
        }
    }

    #[test]
    fn the_standard_recurrence_gives_the_built_in_frames(nums in rows(6)) {
        for (order, method) in [(Order::Diagonal, Method::Diagonal), (Order::Rows, Method::Rows)] {
            let own = Recurrence::new("nums[i]", STANDARD, order).unwrap().trace(&row(&nums), Some(Goal::Lead)).unwrap();
            prop_assert_eq!(own.step_count() as usize, nums.len() * (nums.len() + 1) / 2 + 2);
            for (a, b) in own.frames().zip(run(&nums, method).frames()).take(own.step_count() as usize - 1) {
                prop_assert_eq!((a.write, a.reads, a.part), (b.write, b.reads, b.part));
            }
        }
    }
}

#[test]
fn a_cell_that_overflows_has_no_workings() {
    let report =
        recurrence("nums[i]", "8001000*00000004073709551615").report(&row(&[3, -1]), None).unwrap();
    assert_eq!(report.workings, ["3", "−1"]);
}

#[test]
fn the_largest_product_is_an_overflow_too() {
    let formula = recurrence("nums[i]", "9007199254740991 * 9007199254740991");
    assert_eq!(formula.check(Goal::Lead).failure.unwrap().fault, Fault::Overflow);
    assert_eq!(formula.report(&row(&[3, -1]), None).unwrap().stop.unwrap().fault, Fault::Overflow);
}

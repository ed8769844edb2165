mod doubts;
mod generated;
mod sources;

use crate::{rows, seeded};
use predict_the_winner::{InputError, Note, ReadOptions, offers, parse, read};
use proptest::prelude::*;

#[test]
fn rows_as_people_write_them() {
    let forms = [
        "8,-3,60",
        "  8   -3 60\n",
        "8 , -3 ,60 ,",
        "8; -3; 60;",
        "8\t-3\t60\t\t\r\n",
        "8\r-3\r60\r",
        "\u{feff}Coins\r\n\r\n8\r\n-3\r\n\r\n60\r\n",
        "Week 12 results\nPoints (0-100)\n8\n-3\n60",
        "Points (2026)\n8\n-3\n60",
        "a,b,c\n8,-3,60",
        "sep=;\n8;-3;60",
        "Coins,,\n8,,\n,,\n-3,,\n60,,\n",
        "'8', '-3', '60'",
        "\"8,-3,60\"",
        "| 8 | -3 | 60 |",
        "８，－３，６０。",
        "输入：【8、−3、60】 输出：True",
        "(8, –3, +60)",
        "8\u{a0}-3\u{a0}60",
        "8,\u{200b}-3, 60.",
        "8.00 -3e0 0.6e2",
        "[ 8. -3. 60.]",
        "[\n  8,\n  -3,\n  60\n]",
        "{\"piles\": [8, -3, 60]}",
        "[[8,-3,60]]",
        "long a[3] = {8L, -3L, 6_0LL};",
        "let a: [i64; 3] = [8, -3, 60];",
        "a := [3]int{8, -3, 60}",
        "np.array([8, -3, 60])",
        "List.of(8, -3, 60)",
        "nums = 8, -3, 60",
        "Input: 8 -3 60\nOutput: 1",
        "n = 3\n8 -3 60",
        "Example 2:\nInput: nums = [8,-3,60]\nOutput: true\n\
         Explanation: take 60 (or 8), and score (57).",
        "n = 3\nnums = 8 -3 60",
        "Input: 3\nnums = 8 -3 60",
        "Scores (2026)\nCoins: 8, -3, 60",
        "Arrays.asList(8, -3, 60); x = a[0];",
        "nums = [8,-3,60]; print(nums[0])",
        "Input: 8 -3 60\nOutput: true (63, 2)",
        "Input: nums = [8 -3 60] target = 3",
        "Input: 3\n8 -3 60\nOutput: 57\nbecause of the 60",
        "nums = 8,\n-3,\n60",
        "8,\n-3, 60",
        "3\n8 -3 60",
        "3\r\n8,-3\r\n60",
        "3\n[8, -3, 60]",
        "3,,\n8,-3,60",
    ];
    for text in forms {
        assert_eq!(parse(text).map(|row| row.to_vec()), Ok(vec![8, -3, 60]), "{text:?}");
    }
}

#[test]
fn three_digit_numbers_are_not_taken_for_thousands() {
    for (text, nums) in [
        ("9,100,2,300", &[9, 100, 2, 300][..]),
        ("100,200,300", &[100, 200, 300]),
        ("9 100 250", &[9, 100, 250]),
        ("001 002 010", &[1, 2, 10]),
        ("2, 4,600, 8", &[2, 4, 600, 8]),
    ] {
        assert_eq!(*parse(text).unwrap(), *nums, "{text:?}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        (" \n,", "no numbers"),
        ("{ }", "no numbers"),
        ("4, five, 6", "“five” (item 2, column 4) is not a number"),
        ("Coins\n4\nN/A\n6", "“N/A” (item 2, line 3, column 1) is not a number"),
        ("NaN\n4\n6", "“NaN” (item 1"),
        ("Coins\n#REF!\n4\n6", "“#REF!” (item 1, line 2"),
        ("Coins\nabout 9\n4\n6", "“about” (item 1, line 2"),
        ("-(5)", "not a number"),
        ("-\n4\n6", "“-” (item 1"),
        ("a=1, b=5, c=2", "“a=1”"),
        ("a: 1\nb: 5\nc: 2", "“a:”"),
        ("4\n5\nnote: odd\n6", "“note:”"),
        ("4\t\t6", "an empty item before"),
        ("x 4 6", "“x” (item 1"),
        ("[x, 4, 6]", "“x” (item 1"),
        ("hello", "“hello” (item 1"),
        ("4 - 6", "“-” (item 2"),
        ("4-6", "not a number"),
        ("1'000", "thousands"),
        ("4\n(6)\n2", "“(6)”"),
        ("4, 5, [6, 7]", "“[6”"),
        ("[0] * 5", "is code"),
        ("1. 40\n2. 60", "“1.”"),
        ("[1, 2, ..., 9]", "“...”"),
        ("4, 2.25", "“2.25” (item 2, column 4) is not a whole number"),
        ("1e-1", "not a whole number"),
        ("4.0000000000000000001", "not a whole number"),
        ("4,,6", "an empty item before"),
        ("10,000,000", "thousands"),
        ("2 000 5", "thousands"),
        ("2.000 5", "thousands"),
        ("2,500 3,750", "thousands"),
        ("2,500, 3,750", "thousands"),
        ("750\n2,500\n12", "thousands"),
        ("\"2,500\",7", "thousands"),
        ("2\u{202f}500; 7", "thousands"),
        ("2,5\n3,75\n4", "decimal comma"),
        ("2,5;3", "semicolons are mixed"),
        ("[4, 5, 6", "never closed"),
        ("[[4, 5], [6, 7]]", "two rows"),
        ("(4, 5)\n(6, 7)", "the second is on line 2"),
        ("1\t40\n2\t60\n3\t20", "3 lines of 2"),
        ("9\n4 5 6", "count of 9, but 3"),
        ("2\n4\n6", "a count of the numbers below it or a value"),
        ("99999999999999999999\n4 5", "add up"),
        ("1e16", "add up"),
        ("1e999999999999999999999", "add up"),
        ("99999999999999999999999", "add up"),
        ("4\0 \x005\0", "UTF-8"),
    ];
    for (text, cause) in cases {
        let message = parse(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text:?} gave {message:?}");
    }
}

#[test]
fn what_is_set_aside_is_reported() {
    let notes = |text| read(text, None).unwrap().notes;
    assert_eq!(notes("nums = [4, 5]"), []);
    assert_eq!(
        notes("Coins\n2\n4 5"),
        [Note::Heading { text: "Coins".into() }, Note::Count { count: 2 }]
    );
    assert_eq!(notes("[4, 5] k = 3"), [Note::Around { text: "k = 3".into() }]);
    assert_eq!(notes("4 5 6\n7 8"), [Note::Joined { lines: 2 }]);
    assert_eq!(notes("2, 4,600, 8"), [Note::Split { text: "4,600".into() }]);
}

#[test]
fn the_caller_can_settle_a_doubtful_count() {
    let nums =
        |text, count_first| read(text, Some(count_first)).map(|reading| reading.row.to_vec());
    assert_eq!(nums("2\n4\n6", true), Ok(vec![4, 6]));
    assert_eq!(nums("2\n4\n6", false), Ok(vec![2, 4, 6]));
    assert_eq!(nums("2,\n4, 6", false), Ok(parse("2,\n4, 6").unwrap().to_vec()));
    assert_eq!(nums("2 4 6", true), Ok(vec![4, 6]));
    assert_eq!(nums("9\n4 6", false), Ok(vec![9, 4, 6]));
    assert_eq!(nums("9\n4 6", true), Err(InputError::CountMismatch { count: 9, found: 2 }));
}

proptest! {
    #![proptest_config(seeded(2048))]

    #[test]
    fn a_written_row_reads_back(
        nums in rows(12),
        separator in prop::sample::select(&[",", ", ", " ", "\t", ";", "，", " , "][..]),
        (open, close) in prop::sample::select(
            &[("", ""), ("[", "]"), ("a = {", "};"), ("", "\r\n")][..]
        ),
    ) {
        let items: Vec<String> = nums.iter().map(i64::to_string).collect();
        let text = format!("{open}{}{close}", items.join(separator));
        prop_assert_eq!(parse(&text).unwrap().to_vec(), nums);
    }

    #[test]
    fn a_link_and_the_field_read_back_with_no_note(
        nums in prop_oneof![rows(12), prop::collection::vec(-20..1200i64, 1..6)],
        separator in prop::sample::select(&[",", ", "][..]),
    ) {
        let items: Vec<String> = nums.iter().map(i64::to_string).collect();
        let reading = read(&items.join(separator), None).unwrap();
        prop_assert_eq!((reading.row.to_vec(), reading.notes), (nums, vec![]));
    }

    #[test]
    fn any_text_is_read_or_refused(
        text in "[-+0-9 ,;.eL_:=|#\\t\\n\\r\\[\\](){}'\"x，５−分\u{a0}]{0,14}",
        count_first: Option<bool>,
    ) {
        let digits = text.chars().filter(|c| c.is_numeric()).count();
        match read(&text, count_first) {
            Ok(reading) => prop_assert!(reading.row.len() <= digits),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
        for offer in offers(&text, ReadOptions::from(count_first)) {
            prop_assert_eq!(read(&text, offer.options).unwrap().row.len(), offer.length);
        }
    }
}

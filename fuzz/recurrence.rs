#![no_main]

use predict_the_winner::{
    Row,
    lab::{FormulaError, Goal, ORDERS, Recurrence},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Recurrence::new("nums[i]", text, ORDERS[text.len() % ORDERS.len()]) {
        Ok(recurrence) => {
            let row = Row::new([3, -1, 1 << 52, 0]).unwrap();
            let report = recurrence.report(&row, Some(Goal::Lead)).unwrap();
            let run = recurrence.trace(&row, Some(Goal::Lead)).unwrap();
            assert_eq!(
                run.frames().filter(|frame| frame.write.is_some()).count(),
                report.workings.len()
            );
        }
        Err(FormulaError::Syntax { column, .. }) => assert!(column <= text.chars().count() + 1),
        Err(FormulaError::FormulaTooLong { .. }) => {}
    }
});
